package sudoku.classroom.download;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.SiteReference;
import sudoku.classroom.sites.UploadPart;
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
public record Upload(Student student, Optional<CourseSite> site, List<UploadPart> parts) {
    /** The upload of the student whom the download names. They are late if any part of it is. */
    static Upload of(Optional<CourseSite> site, List<UploadPart> parts) {
        for (UploadPart part : parts) {
            if (part.student().status() == Student.Status.LATE) {
                return new Upload(part.student(), site, parts);
            }
        }
        return new Upload(parts.get(0).student(), site, parts);
    }

    /** The same upload, as this student's. */
    Upload by(Student owner) {
        return new Upload(owner, site, parts);
    }

    /** The site's number for its latest part, which grows with time; 0 if there is none. */
    public long serial() {
        return site.isEmpty() ? 0 : parts.stream().mapToLong(UploadPart::serial).max().orElse(0);
    }

    /** When the site received its latest part, if the site says. */
    public Optional<Instant> handedIn() {
        List<Instant> times = new ArrayList<>();
        for (UploadPart part : parts) {
            part.handedIn().ifPresent(times::add);
        }
        return times.stream().max(Comparator.naturalOrder());
    }

    /** How the course site refers to it. */
    public SiteReference reference() {
        if (site.isEmpty()) {
            return SiteReference.NONE;
        }
        List<SiteReference.Attachment> attachments = new ArrayList<>();
        for (UploadPart part : parts) {
            if (part.serial() > 0) {
                attachments.add(new SiteReference.Attachment(part.serial(), part.item().name()));
            }
        }
        Student named = parts.get(0).student();
        return new SiteReference(site.get().name(), named.name(), named.id(), attachments);
    }

    /** Reads its files, and repairs what can be repaired. */
    public Received read(Intake intake) {
        List<UploadedItem> items = new ArrayList<>();
        List<Flag> doubts = new ArrayList<>();
        for (UploadPart part : parts) {
            items.add(new UploadedItem(part.item(), part.serial()));
            doubts.addAll(part.doubts());
        }
        Received read = intake.receive(student, items);
        return new Received(read.submission().withDoubts(doubts), read.otherFiles(), read.wasReadWhole());
    }
}
