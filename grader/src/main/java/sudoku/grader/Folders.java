package sudoku.grader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;

/** Copying folders, for the commands that hand things out. */
public final class Folders {
    private Folders() {
    }

    /** Makes the folder, unless there is already something in it. */
    public static void requireEmpty(Path folder) throws IOException {
        try (Stream<Path> inside = Files.list(Files.createDirectories(folder))) {
            if (inside.findAny().isPresent()) {
                throw new BadInputException(folder + " is not empty, and may hold your work. Name a new folder.");
            }
        }
    }

    /** Copies a file, or a folder without its hidden files and what Maven built in it. */
    public static void copy(Path from, Path to) throws IOException {
        if (!Files.isDirectory(from)) {
            Files.createDirectories(to.toAbsolutePath().getParent());
            Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
            return;
        }
        try (Stream<Path> inside = Files.list(from)) {
            for (Path child : inside.filter(each -> !each.getFileName().toString().matches("\\..*|target")).toList()) {
                copy(child, to.resolve(child.getFileName().toString()));
            }
        }
    }
}
