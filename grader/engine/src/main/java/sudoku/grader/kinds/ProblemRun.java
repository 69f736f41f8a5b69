package sudoku.grader.kinds;

import java.util.OptionalLong;
import sudoku.runtime.child.Attempt;

/**
 * What a program did with one problem, before anyone has judged it.
 *
 * @param counted whether its steps were counted
 */
public record ProblemRun(Problem problem, Attempt attempt, boolean counted) {
    /** The steps that it took, if they were counted and it returned or took them all. */
    public OptionalLong work() {
        boolean hasEnded = attempt.returned() || attempt.end() == Attempt.End.OUT_OF_STEPS;
        return counted && hasEnded ? OptionalLong.of(attempt.work()) : OptionalLong.empty();
    }
}
