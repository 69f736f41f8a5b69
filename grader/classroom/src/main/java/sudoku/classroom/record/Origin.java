package sudoku.classroom.record;

import java.util.Optional;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.SiteEntry;
import sudoku.classroom.sites.Sites;

/**
 * Where and when an upload came from.
 *
 * @param site the name of its course site; empty if it came some other way, such as by mail
 * @param serial the site's number for it, which grows with time; 0 if there is none
 * @param handedIn when the site received it, in milliseconds; 0 if the site does not say
 * @param entry what the course site calls it, or else the student's last upload that came from the site
 */
public record Origin(String site, long serial, long handedIn, SiteEntry entry) {
    /** The origin of code that came from no site, for a student who never used one. */
    public static final Origin NONE = new Origin("", 0, 0, SiteEntry.NONE);

    /** Its course site, if it came from one. */
    public Optional<CourseSite> courseSite() {
        return Sites.named(site);
    }

    /** Whether it came from no course site. */
    public boolean isMailed() {
        return site.isEmpty();
    }

    /** Whether the site's own numbers show that it was uploaded after the other. */
    public boolean isAfter(Origin other) {
        return site.equals(other.site) && other.serial > 0 && serial > other.serial;
    }
}
