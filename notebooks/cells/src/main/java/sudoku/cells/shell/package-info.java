/**
 * What a cell of a notebook means: its pieces and their order, its magics, and its imports. The kernel and the grader
 * both give cells to JShell through this package, and so agree.
 */
package sudoku.cells.shell;
