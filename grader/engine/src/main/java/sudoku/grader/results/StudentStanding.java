package sudoku.grader.results;

import java.util.List;
import java.util.Optional;
import sudoku.grader.grade.Flag;

/**
 * All that bears on a student's grade besides their code.
 *
 * @param email as the roster has it; empty if it has none
 * @param marks one for each part that is marked by hand; none in a student's own check
 * @param holds those of their flags that hold the score, and that the instructor has not settled
 * @param excusal why the assignment does not count for them, if it does not
 */
public record StudentStanding(String email, Lateness lateness, List<HandMark> marks, List<Flag> holds,
        Optional<String> excusal, Optional<SiteGrade> siteGrade) {
    /** The standing of work that is graded by itself, outside any class. */
    public static final StudentStanding NONE = ofMarks(List.of());

    public StudentStanding {
        marks = List.copyOf(marks);
        holds = List.copyOf(holds);
    }

    /** A standing of which only the marks are known. */
    public static StudentStanding ofMarks(List<HandMark> marks) {
        String noEmail = "";
        return new StudentStanding(noEmail, Lateness.UNKNOWN, marks, List.of(), Optional.empty(), Optional.empty());
    }

    /** The same, with just these holds. */
    public StudentStanding heldBy(List<Flag> flags) {
        return new StudentStanding(email, lateness, marks, flags, excusal, siteGrade);
    }

    /** The same, for a student who is excused. */
    public StudentStanding excusedBecause(String reason) {
        return new StudentStanding(email, lateness, marks, holds, Optional.of(reason), siteGrade);
    }

    /** The same, for a student who has this grade on the course site. */
    public StudentStanding with(SiteGrade onSite) {
        return new StudentStanding(email, lateness, marks, holds, excusal, Optional.of(onSite));
    }
}
