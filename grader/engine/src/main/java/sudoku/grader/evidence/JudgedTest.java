package sudoku.grader.evidence;

import sudoku.grader.grade.TestResult;
import sudoku.runtime.child.Outcome;

/**
 * How one test went.
 *
 * @param task the name of its task; empty if it is in none
 * @param work the steps that it made the program take; 0 if they are not counted
 * @param detail what to say of its task, if this is the first of its tests to fail or all pass; empty for a tally
 */
public record JudgedTest(TestResult result, String task, long work, Outcome outcome, String detail) {
    /** A test of which no more is said than whether it passed. */
    public JudgedTest(TestResult result, String task, long work) {
        this(result, task, work, result.passed() ? Outcome.SOLVED : Outcome.WRONG, "");
    }
}
