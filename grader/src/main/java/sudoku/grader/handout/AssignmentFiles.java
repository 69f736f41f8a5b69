package sudoku.grader.handout;

import java.io.IOException;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentCopy;
import sudoku.grader.assignment.AssignmentFile;

/** Which files of an assignment go where. Each is picked by name, so whatever else lies in the folder stays behind. */
public final class AssignmentFiles {
    private AssignmentFiles() {
    }

    /** What a student needs to read, start and check it. */
    static Bundle forStudents(Assignment assignment) throws IOException {
        return withStarter(assignment, AssignmentCopy.forStudents(assignment))
                .add("", HandOut.of(assignment).toBundle());
    }

    /** What it takes to grade it in full. */
    public static Bundle forGrading(Assignment assignment) throws IOException {
        return withStarter(assignment, AssignmentCopy.whole(assignment))
                .addIfPresent(assignment.hiddenTests().getFileName().toString(), assignment.hiddenTests());
    }

    private static Bundle withStarter(Assignment assignment, AssignmentCopy copy) throws IOException {
        Bundle bundle = new Bundle().add(AssignmentFile.NAME, copy.yaml())
                .addIfPresent(assignment.starter().getFileName().toString(), assignment.starter());
        for (AssignmentCopy.Attachment attachment : copy.attachments()) {
            bundle.add(attachment.name(), attachment.source());
        }
        return bundle;
    }
}
