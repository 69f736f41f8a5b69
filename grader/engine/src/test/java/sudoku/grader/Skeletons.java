package sudoku.grader;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import sudoku.common.Kit;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.Uploads;
import sudoku.grader.loading.Assignments;
import sudoku.grader.submission.Submission;

/** Assignments for tests: a copy of one of the kit's skeletons, with some files changed. */
public final class Skeletons {
    private Skeletons() {
    }

    /** Writes the skeleton to a new folder. In its {@code assignment.yml}, each first text becomes the one after it. */
    public static Path write(Skeleton skeleton, String... edits) {
        try {
            Path folder = Files.createTempDirectory(Path.of("target"), "assignment").resolve("lab");
            skeleton.writeTo(folder, Kit.current());
            edit(folder.resolve(Kit.ASSIGNMENT_FILE), edits);
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In the file, each first text becomes the one after it. */
    public static void edit(Path file, String... edits) throws IOException {
        Files.writeString(file, Students.edited(Files.readString(file), edits));
    }

    /** The grader of the whole assignment in this folder. */
    public static Grader graderOf(Path folder) {
        return Grader.prepare(ProblemSet.of(Assignments.read(folder), "secret"), Students.COMPILERS);
    }

    /** The assignment's model solution, with each first text replaced by the one after it. */
    public static String model(Path folder, String... edits) {
        return Students.edited(Students.javaFilesIn(folder.resolve("solution")).get(0).text(), edits);
    }

    /** An upload of these names and contents, as the assignment reads it. */
    public static Submission upload(Path folder, Object... files) {
        try {
            return Intake.of(Assignments.read(folder))
                    .readOne(Uploads.write(Files.createTempDirectory(Path.of("target"), "upload"), files));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
