/** Runs a notebook's cells, and tells a beginner what went wrong in them and what to do about it. */
package sudoku.kernel.shell;
