package sudoku.grader.evidence;

import sudoku.grader.grade.TestResult;

/**
 * How one test went.
 *
 * @param task the name of its task; empty if it is in none
 * @param work the steps that it made the program take; 0 if they are not counted
 */
public record JudgedTest(TestResult result, String task, long work) {
}
