/**
 * Runs a student's code for a check or a replay. The code has a thread of its own and a time limit, so that neither an
 * endless loop nor an exception can end the cell.
 */
package sudoku.kernel.check;
