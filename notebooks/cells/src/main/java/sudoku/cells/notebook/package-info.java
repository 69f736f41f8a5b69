/** Jupyter's notebook files, as both the kernel and the grader read and write them. */
package sudoku.cells.notebook;
