/** Reads an assignment from its folder or its notebook, compiles its instructor's code, and picks its files. */
package sudoku.grader.loading;
