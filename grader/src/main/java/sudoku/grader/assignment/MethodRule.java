package sudoku.grader.assignment;

import java.util.List;

/**
 * What an assignment asks of a solver's method.
 *
 * @param points earned by a solver that is seen to have all that is required, and solves at least one puzzle
 * @param noGuessing whether a solver that searches forfeits these points and those of the puzzles
 */
public record MethodRule(List<Skill> required, double points, boolean noGuessing) {
    /** Any method will do. */
    static final MethodRule ANY = new MethodRule(List.of(), 0, false);

    public MethodRule {
        required = List.copyOf(required);
    }
}
