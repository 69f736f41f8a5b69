/**
 * Sudoku's part of the child JVM: calling a student's solver on a board, and sending its moves to the grader. The
 * grader, the kernel and the lessons all judge those moves with {@link sudoku.runtime.board.BoardVerdict}.
 */
package sudoku.runtime.board;
