/**
 * Finds the puzzles in a file's text. This is not API: use {@code sudoku.puzzles.PuzzleReader}.
 *
 * <p>{@code LineSorter} says what cells each line offers, {@code TextFormat} tells where a puzzle starts,
 * {@code GridReader} gathers a grid's rows, and {@code Givens} checks the cells.
 */
package sudoku.formats;
