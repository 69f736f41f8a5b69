package sudoku.grader.evidence;

import sudoku.grader.program.Suite;
import sudoku.runtime.child.Attempt;

/**
 * What a program did in one test, before anyone has judged it.
 *
 * @param task the name of the test's task; empty if it is in none
 * @param suite the tests that it is among, as they were compiled for this program
 */
public record TestRun(String name, boolean hidden, String task, Suite suite, Attempt attempt) {
}
