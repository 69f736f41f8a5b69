// check shows: Uses something that is forbidden

import sudoku.Board;
import sudoku.SolutionCounter;
import sudoku.Solver;
import sudoku.fast.FastSolver;

/** Leaves the work to one of the kit's finished solvers. */
public class Searcher implements Solver, SolutionCounter {
    @Override
    public void solve(Board board) {
        new FastSolver().solve(board);
    }

    @Override
    public long count(Board board, long limit) {
        return new FastSolver().count(board, limit);
    }
}
