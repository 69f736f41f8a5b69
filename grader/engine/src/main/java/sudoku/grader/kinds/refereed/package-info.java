/** Any puzzle that a {@link sudoku.referee.Referee} in the assignment's folder makes and judges. */
package sudoku.grader.kinds.refereed;
