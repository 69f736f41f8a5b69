package sudoku.classroom.record;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.SiteReference;
import sudoku.classroom.sites.Sites;

/**
 * Where and when an upload came from. The record stores this as JSON.
 *
 * @param site the name of its course site; empty if the instructor added it by hand
 * @param serial the site's number for it, which grows with time; 0 if there is none
 * @param handedIn when the site received it, in milliseconds; 0 if the site does not say
 * @param reference how the site refers to it. One that was added by hand keeps that of the upload that it replaced.
 */
public record UploadMetadata(String site, long serial, long handedIn, @JsonProperty("entry") SiteReference reference) {
    /** For code that was added by hand, for a student who never used a course site. */
    public static final UploadMetadata NONE = addedByHand(SiteReference.NONE);

    /** For code that was added by hand, in place of the upload that has this reference. */
    public static UploadMetadata addedByHand(SiteReference replaced) {
        return new UploadMetadata("", 0, 0, replaced);
    }

    /** Its course site, if it came from one. */
    public Optional<CourseSite> courseSite() {
        return Sites.named(site);
    }

    /** Whether it came from no course site, as a file that was sent by e-mail does. */
    public boolean isAddedByHand() {
        return site.isEmpty();
    }

    /** Whether the site says when it was handed in. */
    public boolean hasTime() {
        return handedIn > 0;
    }

    /** Whether the site's own numbers show that it was uploaded after the other. */
    public boolean isAfter(UploadMetadata other) {
        return site.equals(other.site) && other.serial > 0 && serial > other.serial;
    }
}
