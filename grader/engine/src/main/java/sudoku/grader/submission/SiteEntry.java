package sudoku.grader.submission;

import java.util.List;

/**
 * What a course site calls an upload. By this its owner is checked, and feedback finds its way back.
 *
 * @param owner the name of the student or the team, as the download has it; empty if it is anonymous
 * @param number the site's id for that student or team
 * @param attachments the files of the upload, where the site numbers them
 */
public record SiteEntry(Site site, String owner, String number, List<CanvasFile> attachments) {
    /** For an upload that came from no site. */
    public static final SiteEntry NONE = new SiteEntry(Site.PLAIN, "", "", List.of());

    /** A file on Canvas, with the name that its author gave it. */
    public record CanvasFile(long id, String name) { }

    public SiteEntry {
        attachments = List.copyOf(attachments);
    }

    /** Whether the same site gives the two to different students or teams. */
    public boolean hasOtherOwnerThan(SiteEntry other) {
        return site == Site.MOODLE && other.site == site && !number.equals(other.number);
    }
}
