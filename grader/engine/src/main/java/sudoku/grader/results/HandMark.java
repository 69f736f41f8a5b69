package sudoku.grader.results;

import java.util.OptionalDouble;
import sudoku.grader.assignment.HandPart;
import sudoku.grader.grade.Credit;

/**
 * What the instructor gave for one part.
 *
 * @param points absent until it is marked
 */
public record HandMark(HandPart part, OptionalDouble points, String comment) {
    /** Its line of the score. A part that is not marked yet has earned nothing so far. */
    public Credit toCredit() {
        return new Credit(Credit.Reason.BY_HAND, part.name(), points.orElse(0), part.points(), "");
    }
}
