package sudoku.grader.loading;

import java.io.IOException;
import java.util.List;
import sudoku.common.Kit;
import sudoku.common.files.Bundle;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentCopy;
import sudoku.grader.assignment.AssignmentFolder;
import sudoku.grader.assignment.HandOut;
import sudoku.grader.assignment.Task;

/** Which files of an assignment go where. Each is picked by name, so whatever else lies in the folder stays behind. */
public final class AssignmentFiles {
    private AssignmentFiles() {
    }

    /** What a student needs to read, start and check it. Takes its tasks, as far as their tests are visible. */
    public static Bundle forStudents(Assignment assignment, List<Task> publicTasks) throws IOException {
        return withStarter(assignment,
                AssignmentCopy.forStudents(assignment, publicTasks, InstructorsCode.of(assignment).refereeJar()))
                .add("", HandOut.of(assignment).toBundle()).inUtf8(assignment.decoder());
    }

    /** What it takes to grade it in full. */
    public static Bundle forGrading(Assignment assignment) throws IOException {
        return withStarter(assignment, AssignmentCopy.whole(assignment))
                .addIfPresent(assignment.folder().hiddenTests().getFileName().toString(),
                assignment.folder().hiddenTests());
    }

    private static Bundle withStarter(Assignment assignment, AssignmentCopy copy) throws IOException {
        Bundle bundle = new Bundle().add(Kit.ASSIGNMENT_FILE, copy.yaml())
                .addIfPresent(assignment.folder().starter().getFileName().toString(), assignment.folder().starter())
                .addIfPresent(AssignmentFolder.PROVIDED, assignment.folder().provided());
        for (AssignmentCopy.Attachment attachment : copy.attachments()) {
            bundle.add(attachment.name(), attachment.source());
        }
        return bundle;
    }
}
