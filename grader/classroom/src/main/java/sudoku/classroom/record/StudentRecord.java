package sudoku.classroom.record;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudoku.classroom.sites.SiteReference;
import sudoku.classroom.sites.UploadStatus;
import sudoku.grader.grade.Flag;
import sudoku.grader.submission.Student;

/**
 * All that a record has on one student, which bears on their score.
 *
 * @param upload the one that counts, unless they have handed in nothing
 * @param batch the number of their last batch of other files, such as reports
 * @param status what an export last said of that upload
 * @param doubts reasons to think that another upload should count
 * @param entries what each entry on them was made for, by its text
 * @param accepted the flags on that upload that the instructor has accepted
 * @param sent the grades that were written for the course site, oldest first
 */
public record StudentRecord(Student student, Optional<StoredUpload> upload, long batch, Optional<UploadStatus> status,
        List<String> doubts, Map<String, EnteredFor> entries, List<Flag> accepted, List<SentGrade> sent) {
    /** A flag of these kinds names one event. Accepting it does not accept another such event. */
    private static final Set<Flag.Kind> ACCEPTED_ONE_BY_ONE =
            Set.of(Flag.Kind.WHICH_UPLOAD, Flag.Kind.OUTDATED_ENTRY, Flag.Kind.SITE_GRADE);

    /** The id of the upload that counts, or {@link StoredUpload#NO_UPLOAD}. */
    public long uploadId() {
        return upload.map(StoredUpload::uploadId).orElse(StoredUpload.NO_UPLOAD);
    }

    /** Whether the entry with this text was made for another upload than the one that counts. */
    public boolean isForAnotherUpload(String entry) {
        return entries.containsKey(entry) && entries.get(entry).uploadId() != uploadId();
    }

    /** How the course site refers to the upload that counts. */
    public SiteReference reference() {
        return upload.map(StoredUpload::reference).orElse(SiteReference.NONE);
    }

    /** Whether the instructor has said that this flag is not to hold the score. */
    public boolean hasAccepted(Flag flag) {
        if (ACCEPTED_ONE_BY_ONE.contains(flag.kind())) {
            return accepted.contains(flag);
        }
        return accepted.stream().anyMatch(other -> other.kind() == flag.kind());
    }
}
