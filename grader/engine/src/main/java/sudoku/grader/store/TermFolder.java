package sudoku.grader.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** The folder that a term's gradebook is written to. Nothing in it is read again, so it has no format. */
public final class TermFolder {
    private TermFolder() {
    }

    /** Writes the files, by their names. Any that someone else wrote or changed is kept under another name. */
    public static void write(Path folder, Map<String, byte[]> files, Consumer<String> news) {
        OutputFolder.writing(() -> {
            OwnedFiles owned =
                    new OwnedFiles(folder, Files.createDirectories(folder.resolve(".term")).resolve("written"), news);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                owned.write(file.getKey(), file.getValue());
            }
            owned.tidy();
        });
    }
}
