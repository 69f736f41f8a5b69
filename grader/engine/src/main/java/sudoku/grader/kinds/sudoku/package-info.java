/**
 * All that the grader knows of Sudoku. The rest of the grader sees it only as a
 * {@link sudoku.grader.kinds.sudoku.SudokuKind}, and uses none of the library's Sudoku classes. The packages below this
 * one make the puzzles, read a solver's attempts, recognise its method and name its mistakes.
 */
package sudoku.grader.kinds.sudoku;
