package sudoku.grader.results;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that bears on a student's grade besides their code.
 *
 * @param email as the roster has it; empty if it has none
 * @param marks one for each part that is marked by hand; none in a student's own check
 * @param holds why their grade is not final, so that it must not be posted
 * @param excused whether the assignment does not count for them
 */
public record StudentStanding(String email, Lateness lateness, List<HandMark> marks, List<String> holds,
        boolean excused,
        Optional<SiteGrade> siteGrade) {
    /** The standing of work that is graded by itself, outside any class. */
    public static final StudentStanding NONE =
            new StudentStanding("", Lateness.UNKNOWN, List.of(), List.of(), false, Optional.empty());

    public StudentStanding {
        marks = List.copyOf(marks);
        holds = List.copyOf(holds);
    }

    /** The same, with one more reason not to post. */
    public StudentStanding heldBecause(String reason) {
        return new StudentStanding(email, lateness, marks, Stream.concat(holds.stream(), Stream.of(reason)).toList(),
                excused,
                siteGrade);
    }

    /** The same, for a student who has this grade on the course site. */
    public StudentStanding with(SiteGrade onSite) {
        return new StudentStanding(email, lateness, marks, holds, excused || onSite.excuses(), Optional.of(onSite));
    }
}
