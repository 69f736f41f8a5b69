import sudoku.nonogram.Grid;
import sudoku.nonogram.solvers.NonogramSearch;

/** Has the library do the work. */
public class MySolver implements NonogramSolver {
    // check shows: NonogramSearch
    @Override
    public void solve(Grid grid) {
        NonogramSearch.solveInSteps(grid);
    }
}
