/** Puts a board to a student's solver, and reads the moves or the count that come back. */
package sudoku.grader.kinds.sudoku.attempts;
