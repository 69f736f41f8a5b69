package sudoku.grader.intake.sites;

import java.time.Instant;
import java.util.Optional;
import sudoku.grader.intake.archives.FileKind;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Student;

/**
 * An entry of a download, and whose it is.
 *
 * @param serial the site's number for the upload, which grows with time; 0 if there is none
 * @param handedIn when the site received it, if the site says
 */
public record Share(Student student, Item item, long serial, Optional<Instant> handedIn) {
    Share(Student student, Item item) {
        this(student, item, 0, Optional.empty());
    }

    /** The share of a student who is named after the folder or the file. */
    public static Share byName(Item entry) {
        return new Share(new Student(entry.isFolder() ? entry.name() : FileKind.stemOf(entry.name())), entry);
    }
}
