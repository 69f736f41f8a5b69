/**
 * Tries an answer to a lesson's exercise, and finds the smallest case in which it fails. The same checks run in the
 * kernel and in the grader's child. What differs between the two is behind {@link sudoku.runtime.check.CheckHost}.
 */
package sudoku.runtime.check;
