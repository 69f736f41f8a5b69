/**
 * Nonograms: the puzzle, and a grid to work on it in. Nothing here deduces anything; {@link sudoku.nonogram.solvers}
 * does. Rows and columns count from 1, and the cells of one line, which is a list, from 0. Files are read by
 * {@link sudoku.puzzles.NonogramReader}.
 *
 * <pre>{@code
 * Nonogram puzzle = Nonogram.ofPicture("""
 *         .#.
 *         ###
 *         """);
 * Grid grid = new Grid(puzzle);
 * puzzle.clue(Line.row(2));                      // 3
 * grid.set(Line.row(2), Marks.parse("###"));
 * grid.marks(Line.column(1));                    // ?#
 * }</pre>
 */
package sudoku.nonogram;
