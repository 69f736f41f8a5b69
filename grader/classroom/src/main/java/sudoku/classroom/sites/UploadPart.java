package sudoku.classroom.sites;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import sudoku.grader.grade.Flag;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Student;

/**
 * One file or folder of a download, and the student whose upload it is a part of.
 *
 * @param serial the site's number for the upload, which grows with time; 0 if there is none
 * @param handedIn when the site received it, if the site says. A time with no zone is kept as if it were in UTC.
 * @param doubts reasons for the instructor to check that it is theirs, or that nothing is missing
 */
public record UploadPart(Student student, Item item, long serial, Optional<Instant> handedIn, List<Flag> doubts) {
    /** A part of which nothing more is known. */
    public UploadPart(Student student, Item item) {
        this(student, item, 0, Optional.empty(), List.of());
    }

    /** A part whose site gives it a time with no zone, and no number. The time then serves as its number. */
    static UploadPart atLocalTime(Student student, Item item, LocalDateTime time, List<Flag> doubts) {
        Instant handedIn = time.toInstant(ZoneOffset.UTC);
        return new UploadPart(student, item, handedIn.getEpochSecond(), Optional.of(handedIn), doubts);
    }
}
