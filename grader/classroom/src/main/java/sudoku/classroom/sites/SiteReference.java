package sudoku.classroom.sites;

import java.util.List;
import java.util.Optional;

/**
 * How a course site refers to an upload. It serves to check the owner, and to address the feedback.
 *
 * @param site the site's name
 * @param owner the name of the student or the team, as the download has it; empty if it is anonymous
 * @param number the site's id for that student or team
 * @param attachments the files of the upload, where the site numbers them
 */
public record SiteReference(String site, String owner, String number, List<Attachment> attachments) {
    /** For an upload that came from no site. */
    public static final SiteReference NONE = new SiteReference("", "", "", List.of());

    /** A file on the site, with the name that its author gave it. */
    public record Attachment(long id, String name) { }

    public SiteReference {
        attachments = List.copyOf(attachments);
    }

    /** Its site, if it has one. */
    public Optional<CourseSite> courseSite() {
        return Sites.named(site);
    }

    /** Whether one site gives the two to different owners, as it may where a team's number is also a student's. */
    public boolean hasOtherOwnerThan(SiteReference other) {
        boolean siteHasOwnIds = courseSite().map(CourseSite::hasOwnIds).orElse(false);
        return siteHasOwnIds && site.equals(other.site) && !number.equals(other.number);
    }
}
