/**
 * All that the grader knows of Sudoku: making boards, judging them, telling a solver's method and naming its mistakes.
 * The rest of the grader sees it only as a {@link sudoku.grader.kinds.sudoku.SudokuKind}.
 */
package sudoku.grader.kinds.sudoku;
