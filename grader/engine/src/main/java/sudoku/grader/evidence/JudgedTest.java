package sudoku.grader.evidence;

import sudoku.grader.grade.TestResult;
import sudoku.runtime.child.Outcome;

/**
 * How one test went.
 *
 * @param task the name of its task, or {@link #NO_TASK}
 * @param work the steps that it made the program take; 0 if they are not counted
 * @param detail a sentence for its task's line of the score; empty if that should just say how many tests passed
 */
public record JudgedTest(TestResult result, String task, long work, Outcome outcome, String detail) {
    /** In place of the name of a task, for a test that is in none. */
    public static final String NO_TASK = "";

    /** A test of which no more is said than whether it passed. */
    public JudgedTest(TestResult result, String task, long work) {
        this(result, task, work, result.passed() ? Outcome.SOLVED : Outcome.WRONG, "");
    }

    /** Whether it passed. */
    public boolean passed() {
        return result.passed();
    }

    /** Whether it is one that students do not have. */
    public boolean hidden() {
        return result.hidden();
    }
}
