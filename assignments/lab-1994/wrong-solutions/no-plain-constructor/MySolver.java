// check shows: needs a constructor that takes nothing

import sudoku.Board;
import sudoku.Solver;

/** Its only constructor wants an argument, so the grader cannot make one. */
public class MySolver implements Solver {
    MySolver(int size) {
    }

    @Override
    public void solve(Board board) {
        // Nothing here would ever run.
    }
}
