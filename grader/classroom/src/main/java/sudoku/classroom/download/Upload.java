package sudoku.classroom.download;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Share;
import sudoku.classroom.sites.SiteEntry;
import sudoku.grader.grade.Flag;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.UploadedItem;
import sudoku.grader.submission.Received;
import sudoku.grader.submission.Student;

/**
 * What one student handed in, not yet read. A class's uploads are read one at a time, so any number fit in memory.
 *
 * @param student whose it is. For a team's upload, each member has a copy.
 * @param site the course site that named all of it, if one did
 */
public record Upload(Student student, Optional<CourseSite> site, List<Share> shares) {
    /** The upload of the student whom the download names. They are late if any part of it is. */
    static Upload of(Optional<CourseSite> site, List<Share> shares) {
        Student student = shares.stream().map(Share::student).filter(each -> each.status() == Student.Status.LATE)
                .findFirst().orElse(shares.get(0).student());
        return new Upload(student, site, shares);
    }

    /** The same upload, as this student's. */
    Upload by(Student owner) {
        return new Upload(owner, site, shares);
    }

    /** The site's number for its latest part, which grows with time; 0 if there is none. */
    public long serial() {
        return site.isEmpty() ? 0 : shares.stream().mapToLong(Share::serial).max().orElse(0);
    }

    /** When the site received its latest part, if the site says. */
    public Optional<Instant> handedIn() {
        return shares.stream().flatMap(share -> share.handedIn().stream()).max(Comparator.naturalOrder());
    }

    /** What the course site calls it. */
    public SiteEntry entry() {
        if (site.isEmpty()) {
            return SiteEntry.NONE;
        }
        Student named = shares.get(0).student();
        List<SiteEntry.Attachment> attachments = shares.stream().filter(share -> share.serial() > 0)
                .map(share -> new SiteEntry.Attachment(share.serial(), share.item().name())).toList();
        return new SiteEntry(site.get().name(), named.name(), named.id(), attachments);
    }

    /** Reads and mends it. */
    public Received read(Intake intake) {
        Received read = intake.receive(student,
                shares.stream().map(share -> new UploadedItem(share.item(), share.serial())).toList());
        List<Flag> doubts = shares.stream().flatMap(share -> share.doubts().stream()).toList();
        return new Received(read.submission().withDoubts(doubts), read.otherFiles(), read.wasReadWhole());
    }
}
