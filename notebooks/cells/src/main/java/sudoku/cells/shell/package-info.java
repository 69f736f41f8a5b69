/** What a cell of a notebook means. The kernel and the grader both give cells to JShell through this package. */
package sudoku.cells.shell;
