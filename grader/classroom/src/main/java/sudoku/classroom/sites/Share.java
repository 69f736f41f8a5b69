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
 * An entry of a download, and whose it is.
 *
 * @param serial the site's number for the upload, which grows with time; 0 if there is none
 * @param handedIn when the site received it, if the site says. A time with no zone stands as if it were in UTC.
 * @param doubts reasons for the instructor to check that it is theirs, or that it is all
 */
public record Share(Student student, Item item, long serial, Optional<Instant> handedIn, List<Flag> doubts) {
    /** A share of which nothing more is known. */
    public Share(Student student, Item item) {
        this(student, item, 0, Optional.empty(), List.of());
    }

    /** A share that the site dates by its own clock. */
    Share(Student student, Item item, LocalDateTime time, List<Flag> doubts) {
        this(student, item, time.toEpochSecond(ZoneOffset.UTC), Optional.of(time.toInstant(ZoneOffset.UTC)), doubts);
    }
}
