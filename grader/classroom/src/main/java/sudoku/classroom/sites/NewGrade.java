package sudoku.classroom.sites;

import java.util.Optional;
import sudoku.classroom.roster.Roster;

/**
 * A grade that is to go to the site.
 *
 * @param member the student, as the site's export has them
 * @param grade on the site's own scale
 * @param comment absent if the site has a comment of someone else's, which must stay
 */
public record NewGrade(Roster.Member member, String grade, Optional<String> comment) { }
