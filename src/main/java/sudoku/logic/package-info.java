/**
 * Logic beyond singles. A {@link sudoku.logic.Technique} finds {@link sudoku.logic.Deduction}s in a board's
 * {@link sudoku.logic.PencilMarks}, and each deduction explains itself in a sentence and a picture. On those are built
 * a {@link sudoku.logic.LogicSolver}, a {@link sudoku.logic.Hint} for any position and a {@link sudoku.logic.Rating}
 * for any puzzle.
 *
 * <p>Each family is written once: {@code Singles}, {@code LockedCandidates}, {@code Subsets} (which includes the fish)
 * and {@code Wings}.
 */
package sudoku.logic;
