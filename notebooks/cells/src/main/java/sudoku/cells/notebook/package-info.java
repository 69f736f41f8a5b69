/** Jupyter notebooks, as both the kernel and the grader read them. */
package sudoku.cells.notebook;
