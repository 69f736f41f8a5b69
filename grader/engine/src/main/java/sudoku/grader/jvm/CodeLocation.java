package sudoku.grader.jvm;

import java.net.URISyntaxException;
import java.nio.file.Path;
import sudoku.common.errors.GraderFault;
import sudoku.referee.Referee;

/** Finds the kit's own compiled code, which is in jars once built and in folders under Maven or an IDE. */
public final class CodeLocation {
    private CodeLocation() {
    }

    /** The library's jar or folder. */
    public static Path ofLibrary() {
        return of(Referee.class);
    }

    /** The jar or folder that the class was loaded from. */
    public static Path of(Class<?> type) {
        try {
            return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new GraderFault("Cannot tell where " + type.getName() + " was loaded from", e);
        }
    }
}
