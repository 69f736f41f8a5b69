package sudoku.grader.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.Bundle;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.HandOut;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.jvm.Jars;
import sudoku.grader.loading.InstructorsCode;

/** A student's own copy of an assignment's starter. */
public final class StarterProject {
    private StarterProject() {
    }

    /** Writes the starter, the hand-out, the provided classes, any referee's public puzzles and the library. */
    public static void write(Kit kit, Assignment assignment, Path folder) {
        if (assignment.isLesson()) {
            throw new BadInputException(assignment.name() + " is a lesson. To work on it, run: course lab");
        } else if (!Files.isDirectory(assignment.folder().starter())) {
            throw new BadInputException(assignment.name() + " has no starter.");
        }
        try {
            if (!PathUtils.isEmptyDirectory(Files.createDirectories(folder))) {
                throw new BadInputException(folder + " is not empty, and may hold your work. Name a new folder.");
            }
            HandOut.of(assignment).toBundle().add("puzzles", puzzlesOf(assignment)).add("",
                    assignment.folder().starter())
                    .addIfPresent("src/main/java", assignment.folder().provided())
                    .addIfPresent("lib/sudoku-api-javadoc.jar", kit.library().resolve("sudoku-library-javadoc.jar"))
                    .writeFolder(folder);
            Jars.writeAll(Files.createDirectories(folder.resolve("lib")).resolve("sudoku-api.jar"),
                    List.of(CodeLocation.ofLibrary()));
        } catch (IOException e) {
            throw new BadInputException("Cannot write the starter", e);
        }
    }

    /** Only the referee can make its puzzles, so a student needs them as files to run a program on. */
    private static Bundle puzzlesOf(Assignment assignment) {
        Bundle puzzles = new Bundle();
        if (InstructorsCode.of(assignment).hasReferee()) {
            ProblemSet.publicPartOf(assignment).problems().forEach(problem ->
                    puzzles.add(problem.name().replaceAll("[^\\p{L}\\p{N}-]", "_") + ".txt", problem.puzzle().text()));
        }
        return puzzles;
    }
}
