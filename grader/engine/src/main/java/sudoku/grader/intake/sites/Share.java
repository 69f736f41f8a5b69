package sudoku.grader.intake.sites;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import sudoku.grader.intake.archives.FileKind;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.Student;

/**
 * An entry of a download, and whose it is.
 *
 * @param site the site that named it
 * @param serial the site's number for the upload, which grows with time; 0 if there is none
 * @param handedIn when the site received it, if the site says. A time with no zone stands as if it were in UTC.
 * @param doubts reasons for the instructor to check that it is theirs, or that it is all
 */
public record Share(Site site, Student student, Item item, long serial, Optional<Instant> handedIn,
        List<String> doubts) {
    Share(Site site, Student student, Item item) {
        this(site, student, item, 0, Optional.empty(), List.of());
    }

    /** A share that the site dates by its own clock. */
    Share(Site site, Student student, Item item, LocalDateTime time, List<String> doubts) {
        this(site, student, item, time.toEpochSecond(ZoneOffset.UTC), Optional.of(time.toInstant(ZoneOffset.UTC)),
                doubts);
    }

    /** The share of a student who is named after the folder or the file. */
    public static Share byName(Item entry) {
        return new Share(Site.PLAIN, new Student(entry.isFolder() ? entry.name() : FileKind.stemOf(entry.name())),
                entry);
    }
}
