package sudoku.grader.submission;

import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;

/**
 * Where and when an upload came from, by which to put it in order with the same student's upload in another download.
 *
 * @param download a fingerprint of the download's path
 * @param serial the site's number for the latest part of the upload, which grows with time; 0 if there is none
 * @param modified when its newest source was last changed, in milliseconds; 0 if that is not known
 * @param handedIn when the site received it, in milliseconds; 0 if the site does not say
 * @param entry what the course site calls it, or the last upload of the student's that came from the site
 */
public record Origin(Site site, String download, long serial, long modified, long handedIn, SiteEntry entry) {
    /** A zip keeps times only to two seconds, and copying a folder takes a moment. */
    private static final long TOLERANCE_MILLIS = 2_000;

    /** The origin of code that was rebuilt from results, where it was written at this time. */
    public static Origin ofResults(long written) {
        return new Origin(Site.PLAIN, "", 0, written, 0, SiteEntry.NONE);
    }

    /** Whether the code was rebuilt from results, so that its time is that of a grading and not of an upload. */
    public boolean isRebuilt() {
        return download.isEmpty();
    }

    /** Whether the site's own numbers show that it was uploaded after the other. */
    public boolean isNumberedAfter(Origin other) {
        return site == other.site && other.serial > 0 && serial > other.serial;
    }

    /** Of two origins of the same code, whether this is the one to keep. */
    public boolean saysMoreThan(Origin other) {
        return serial > other.serial || other.isRebuilt() || entry.hasOtherOwnerThan(other.entry)
                || other.site == Site.PLAIN && site != Site.PLAIN;
    }

    /** Whether its files' times are clearly after the other's. */
    public boolean isDatedAfter(Origin other) {
        return other.modified > 0 && isClearlyAfter(modified, other.modified);
    }

    /** Whether it is what the student's files in the other's download were later changed to. */
    public boolean isEditOf(Origin other) {
        return download.equals(other.download) && !other.isNumberedAfter(this) && modified > other.modified;
    }

    /** Whether the site itself marks an upload that is late, so that an unmarked one was on time. */
    public boolean tellsLateness() {
        return site == Site.CANVAS && serial > 0;
    }

    /** This origin, for an upload that replaces another: it was handed in no earlier than that one. */
    public Origin following(Origin earlier) {
        return new Origin(site, download, serial, modified, handedIn == 0 ? earlier.handedIn : handedIn,
                site == Site.PLAIN ? earlier.entry : entry);
    }

    /** How long after this time it was handed in, if the site says. A site's own clock is taken to be in its zone. */
    public Optional<Duration> timeAfter(OffsetDateTime due) {
        Instant limit = (entry.site().givesLocalTimes() ? due.withOffsetSameLocal(ZoneOffset.UTC) : due).toInstant();
        return handedIn == 0 ? Optional.empty()
                : Optional.of(Duration.ofMillis(Math.max(0, handedIn - limit.toEpochMilli())));
    }

    /** Whether the first time of a file is later by more than copying could explain. */
    public static boolean isClearlyAfter(long millis, long otherMillis) {
        return millis > otherMillis + TOLERANCE_MILLIS;
    }
}
