/**
 * The solving methods of the 1994 report, a class each, written to be read. In the order of the course:
 * {@link sudoku.methods.GenerateAndTest}, {@link sudoku.methods.Backtracking}, {@link sudoku.methods.BoxScan},
 * {@link sudoku.methods.CellDomains}, {@link sudoku.methods.UnitDomains}, {@link sudoku.methods.HiddenSingles},
 * {@link sudoku.methods.Search} and {@link sudoku.methods.PartialDomains}.
 *
 * <p>Each is a {@link sudoku.methods.Method}: a solver that can also give an account of its run. They keep nothing
 * between runs, so one instance can serve any number of boards and threads.
 *
 * <pre>{@code
 * new CellDomains().run(ReportPuzzles.PROBLEM_2.board());      // gets stuck
 * new HiddenSingles().run(ReportPuzzles.PROBLEM_2.board());    // solves it
 * }</pre>
 */
package sudoku.methods;
