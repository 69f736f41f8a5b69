package sudoku.classroom.record;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.classroom.sites.UploadReport;
import sudoku.grader.grade.Flag;
import sudoku.grader.submission.Student;

/**
 * All that a record has on one student, which bears on their score.
 *
 * @param upload the one that counts, unless they have handed in nothing
 * @param batch the last batch of their other files
 * @param report what an export last said of that upload
 * @param doubts reasons to think that another upload should count
 * @param entries what each entry on them was made for, by its text
 * @param accepted the flags on that upload that the instructor has settled
 * @param sent from the first
 */
public record StudentRecord(Student student, Optional<StoredUpload> upload, long batch, Optional<UploadReport> report,
        List<String> doubts, Map<String, EntryTarget> entries, List<Flag> accepted, List<SentGrade> sent) {
    /** The number of the attempt that counts. */
    public long attempt() {
        return upload.map(StoredUpload::attempt).orElse(StoredUpload.NO_ATTEMPT);
    }

    /** Whether the entry with this text was made for another attempt than the one that counts. */
    public boolean isForAnotherAttempt(String entry) {
        return entries.containsKey(entry) && entries.get(entry).attempt() != attempt();
    }
}
