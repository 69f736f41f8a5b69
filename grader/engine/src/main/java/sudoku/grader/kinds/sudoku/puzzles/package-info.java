/** Makes an assignment's Sudokus from the entries of its file, each with its answer. */
package sudoku.grader.kinds.sudoku.puzzles;
