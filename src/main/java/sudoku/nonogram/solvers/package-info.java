/**
 * Solves and makes nonograms. Read {@link sudoku.nonogram.solvers.LineRule} first, and then
 * {@link sudoku.nonogram.solvers.Propagation}, which applies a rule until it adds nothing.
 * {@link sudoku.nonogram.solvers.NonogramSearch} goes on from there by probing and guessing, and
 * {@link sudoku.nonogram.solvers.NonogramGenerator} makes puzzles with one solution.
 *
 * <pre>{@code
 * Nonogram puzzle = new NonogramGenerator(15, 15, Needs.SEARCH).puzzle(new Random(1));
 * Grid grid = new Grid(puzzle);
 * Propagation.run(grid, LineRule.COMPLETE);      // some cells are still unknown
 * NonogramSearch.of(grid, 2).count();            // 1
 * NonogramSearch.solveInSteps(grid);             // grid.history() has the reasons
 * }</pre>
 */
package sudoku.nonogram.solvers;
