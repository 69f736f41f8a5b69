package sudoku.grader.kinds;

import java.util.OptionalLong;
import sudoku.runtime.child.Attempt;

/**
 * What a program did with one problem, before anyone has judged it.
 *
 * @param counted whether its steps were counted
 */
public record ProblemRun(Problem problem, Attempt attempt, boolean counted) {
    /** The steps that it took, if they were counted and it came to an end. */
    public OptionalLong work() {
        return counted && attempt.returned() ? OptionalLong.of(attempt.work()) : OptionalLong.empty();
    }
}
