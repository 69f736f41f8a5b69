/**
 * Rewrites a submission's classes before they run. A call that the allow-list forbids throws, steps are counted, and
 * chance is the same on every run.
 */
package sudoku.grader.compile.screening;
