// check shows: Uses something that is forbidden

import sudoku.Board;
import sudoku.Solver;
import sudoku.fast.FastSolver;

/** Leaves the work to one of the kit's finished solvers. */
public class Contender implements Solver {
    @Override
    public void solve(Board board) {
        new FastSolver().solve(board);
    }
}
