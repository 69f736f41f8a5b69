/**
 * Solves and makes nonograms. Read {@link sudoku.nonogram.solvers.LineRule} first, and then
 * {@link sudoku.nonogram.solvers.Propagation}.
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
