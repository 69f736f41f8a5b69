/** Says why a solver did not solve a puzzle: which mistake it made, at which move, with a picture of the board. */
package sudoku.grader.kinds.sudoku.mistakes;
