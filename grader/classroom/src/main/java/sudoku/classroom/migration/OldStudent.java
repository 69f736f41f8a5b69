package sudoku.classroom.migration;

import java.util.List;
import sudoku.classroom.record.UploadMetadata;
import sudoku.grader.submission.Submission;

/**
 * What a folder of format 1 has on one student who handed something in.
 *
 * @param olderWorksheet the fingerprint of a Moodle worksheet from before the work came, which says nothing of it
 * @param entries what the instructor had entered when the work was last graded
 */
record OldStudent(Submission submission, UploadMetadata metadata, String olderWorksheet, List<OldEntry> entries) {
    /**
     * A mark or a lateness.
     *
     * @param work the fingerprint of the code that it was entered for, a slash, and the number of batches of files
     */
    record OldEntry(String text, String work) { }

    /** A student of whom nothing is known but their work. */
    static OldStudent withOnly(Submission submission) {
        return new OldStudent(submission, UploadMetadata.NONE, "", List.of());
    }

    String id() {
        return submission.student().id();
    }
}
