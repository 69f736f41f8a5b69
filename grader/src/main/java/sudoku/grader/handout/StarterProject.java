package sudoku.grader.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.jvm.Jars;

/** A student's own copy of an assignment's starter. */
public final class StarterProject {
    private StarterProject() {
    }

    /** Writes the starter, the hand-out, and the jar that the project builds on. */
    public static void write(Kit kit, Assignment assignment, Path folder) {
        if (!Files.isDirectory(assignment.starter())) {
            throw new BadInputException(assignment.name() + " has no starter.");
        }
        try {
            if (!PathUtils.isEmptyDirectory(Files.createDirectories(folder))) {
                throw new BadInputException(folder + " is not empty, and may hold your work. Name a new folder.");
            }
            HandOut.of(assignment).toBundle().add("", assignment.starter())
                    .addIfPresent("lib/sudoku-api-javadoc.jar", kit.library().resolve("sudoku-library-javadoc.jar"))
                    .writeFolder(folder);
            Jars.write(Files.createDirectories(folder.resolve("lib")).resolve("sudoku-api.jar"), Jars.FOR_SOLVERS);
        } catch (IOException e) {
            throw new BadInputException("Cannot write the starter", e);
        }
    }
}
