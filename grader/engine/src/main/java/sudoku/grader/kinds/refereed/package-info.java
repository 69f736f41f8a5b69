/**
 * Any puzzle that a {@link sudoku.referee.Referee} in the assignment's folder makes and judges. The grader knows only
 * what that referee says, and sees to it that a fault in the referee costs no student any points.
 */
package sudoku.grader.kinds.refereed;
