/**
 * Runs a notebook's cells, remembers which cell each of JShell's snippets came from, and tells a beginner what went
 * wrong in a cell and what to do about it.
 */
package sudoku.kernel.shell;
