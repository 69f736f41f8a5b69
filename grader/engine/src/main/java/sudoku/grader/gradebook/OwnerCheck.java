package sudoku.grader.gradebook;

import java.util.Optional;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.SiteEntry;
import sudoku.grader.text.Names;

/**
 * Whether the name on an upload is the name that the roster has for its id.
 *
 * @param flag what to tell the instructor; absent if they agree
 * @param isSomeoneElses whether the work may well be another's, so that its grade must not be posted
 */
public record OwnerCheck(Optional<String> flag, boolean isSomeoneElses) {
    /** The names agree, or there are none to compare. */
    public static final OwnerCheck PASSED = new OwnerCheck(Optional.empty(), false);

    /** Why the grade of work that may be someone else's is not posted. */
    public static final String HOLD = "the name and the id disagree";

    static final String TEAM_FLAG = "perhaps a team: ";

    /** Compares what a site calls an upload with the member of the roster who has its id. */
    public static OwnerCheck of(SiteEntry entry, Roster.Member member, Roster roster) {
        // Moodle names a folder just as its worksheet does, or after a team, or "Participant" if marking is blind.
        boolean agrees = entry.site() == Site.MOODLE && roster.site() == Site.MOODLE
                ? Names.areSame(entry.owner(), member.name()) || Names.areSame(entry.owner(), roster.idHeading())
                        || member.name().isEmpty()
                : Names.mayAgree(entry.owner(), member.name());
        if (agrees) {
            return PASSED;
        }
        String names = "the download calls " + member.id() + " '" + entry.owner() + "', and the roster '"
                + member.name() + "'";
        // Canvas puts a group's name before the id of one member, and passes that member's grade on to the others.
        if (entry.site() == Site.CANVAS
                && roster.members().stream().noneMatch(other -> Names.areSame(other.name(), entry.owner()))) {
            return new OwnerCheck(Optional.of(TEAM_FLAG + names + ". If it is one, give --teams"), false);
        }
        return new OwnerCheck(Optional.of("whose: " + names + ", so no grade is posted. Grade the download again, with"
                + " the roster or worksheet that belongs to it"), true);
    }
}
