package sudoku.grader.loading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sudoku.common.Kit;
import sudoku.common.files.Bundle;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentCopy;
import sudoku.grader.assignment.HandOut;
import sudoku.grader.assignment.Task;

/** Which files of an assignment go where. Each is picked by name, so whatever else lies in the folder stays behind. */
public final class AssignmentFiles {
    private static final String TOP = "";

    private AssignmentFiles() {
    }

    /** What a student needs to read, start and check it. Takes its tasks, as far as their tests are visible. */
    public static Bundle forStudents(Assignment assignment, List<Task> publicTasks) throws IOException {
        Optional<Path> refereeJar = InstructorsCode.of(assignment).refereeJar();
        Bundle bundle = withStarter(assignment, AssignmentCopy.forStudents(assignment, publicTasks, refereeJar));
        bundle.add(TOP, HandOut.of(assignment).toBundle());
        return bundle.inUtf8(assignment.decoder());
    }

    /** What it takes to grade it in full. */
    public static Bundle forGrading(Assignment assignment) throws IOException {
        Bundle bundle = withStarter(assignment, AssignmentCopy.whole(assignment));
        addIfPresent(assignment.folder().hiddenTests(), bundle);
        return bundle;
    }

    private static Bundle withStarter(Assignment assignment, AssignmentCopy copy) throws IOException {
        Bundle bundle = new Bundle().add(Kit.ASSIGNMENT_FILE, copy.yaml());
        addIfPresent(assignment.folder().starter(), bundle);
        addIfPresent(assignment.folder().provided(), bundle);
        for (AssignmentCopy.Attachment attachment : copy.attachments()) {
            bundle.add(attachment.name(), attachment.source());
        }
        return bundle;
    }

    private static void addIfPresent(Path subfolder, Bundle bundle) throws IOException {
        bundle.addIfPresent(subfolder.getFileName().toString(), subfolder);
    }
}
