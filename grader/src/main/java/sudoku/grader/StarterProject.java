package sudoku.grader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import sudoku.Solver;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.jvm.Jars;

/** A student's own copy of an assignment's starter. */
public final class StarterProject {
    private StarterProject() {
    }

    /** Writes the starter, the hand-out, and the jar of the package {@code sudoku} that the project builds on. */
    public static void write(Assignment assignment, Path folder) {
        if (!Files.isDirectory(assignment.starter())) {
            throw new BadInputException(assignment.name() + " has no starter.");
        }
        try {
            Folders.requireEmpty(folder);
            Folders.copy(assignment.starter(), folder);
            Path handOut = assignment.folder().resolve("README.md");
            if (Files.exists(handOut) && Files.notExists(folder.resolve("README.md"))) {
                Files.copy(handOut, folder.resolve("README.md"));
            }
            Jars.write(Files.createDirectories(folder.resolve("lib")).resolve("sudoku-api.jar"), Solver.class);
        } catch (IOException e) {
            throw new BadInputException("Cannot write the starter", e);
        }
    }
}
