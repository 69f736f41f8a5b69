package sudoku.grader.handout;

import java.io.IOException;
import java.util.List;
import sudoku.grader.InstructorsCode;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentCopy;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.assignment.Task;

/** Which files of an assignment go where. Each is picked by name, so whatever else lies in the folder stays behind. */
public final class AssignmentFiles {
    private AssignmentFiles() {
    }

    /** What a student needs to read, start and check it. Takes its tasks, as far as their tests are visible. */
    static Bundle forStudents(Assignment assignment, List<Task> publicTasks) throws IOException {
        return withStarter(assignment,
                AssignmentCopy.forStudents(assignment, publicTasks, InstructorsCode.of(assignment).refereeJar()))
                .add("", HandOut.of(assignment).toBundle()).inUtf8(assignment.decoder());
    }

    /** What it takes to grade it in full. */
    public static Bundle forGrading(Assignment assignment) throws IOException {
        return withStarter(assignment, AssignmentCopy.whole(assignment))
                .addIfPresent(assignment.hiddenTests().getFileName().toString(), assignment.hiddenTests());
    }

    private static Bundle withStarter(Assignment assignment, AssignmentCopy copy) throws IOException {
        Bundle bundle = new Bundle().add(AssignmentFile.NAME, copy.yaml())
                .addIfPresent(assignment.starter().getFileName().toString(), assignment.starter())
                .addIfPresent(Assignment.PROVIDED, assignment.provided());
        for (AssignmentCopy.Attachment attachment : copy.attachments()) {
            bundle.add(attachment.name(), attachment.source());
        }
        return bundle;
    }
}
