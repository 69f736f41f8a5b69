package sudoku.classroom.sites;

import java.util.Map;
import java.util.Optional;
import sudoku.classroom.roster.Numbers;

/**
 * One assignment's column in an export.
 *
 * @param heading as the export has it, with the site's own id or maximum
 * @param scale what its grades are out of, if that is known
 * @param whyBlocked why no grades can be imported into it, and what to do; absent if they can
 * @param cells by each student's id
 */
public record GradeColumn(String heading, String title, Optional<SiteScale> scale, Optional<String> whyBlocked,
        Map<String, SiteCell> cells) {
    /** For the only column of an export that is for just one assignment. */
    static final String NO_HEADING = "";

    /** A column of numbers up to this maximum, which is given as the export writes it. */
    static GradeColumn outOf(String maximum, String heading, String title, Map<String, SiteCell> cells) {
        if (Numbers.parse(maximum).orElse(0) <= 0) {
            String why = "The export gives " + title + " no points. Give it some on the site, and export again.";
            return new GradeColumn(heading, title, Optional.empty(), Optional.of(why), cells);
        }
        return new GradeColumn(heading, title, Optional.of(new SiteScale.OutOf(maximum)), Optional.empty(), cells);
    }

    /** Whether it has a heading. The only column of an export that is for just one assignment has none. */
    public boolean hasHeading() {
        return !heading.equals(NO_HEADING);
    }

    /** What it has for the student who has this id in the export. */
    public SiteCell cellOf(String id) {
        return cells.getOrDefault(id, SiteCell.BLANK);
    }

    boolean isCalled(String titleOrHeading) {
        return title.equalsIgnoreCase(titleOrHeading) || heading.equals(titleOrHeading);
    }

    /** The same column, which takes no import for this reason. */
    GradeColumn blockedBecause(String why) {
        return new GradeColumn(heading, title, scale, Optional.of(why), cells);
    }
}
