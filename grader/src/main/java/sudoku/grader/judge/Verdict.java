package sudoku.grader.judge;

import sudoku.grader.assignment.Problem;

/**
 * The judgement of one solver on one problem.
 *
 * @param detail what the student needs to know, if it was not solved
 */
public record Verdict(Problem problem, Outcome outcome, String detail) {
    /** Whether the problem was solved. */
    public boolean isSolved() {
        return outcome == Outcome.SOLVED;
    }

    /** The points earned: all of the problem's, or none. */
    public int points() {
        return isSolved() ? problem.points() : 0;
    }
}
