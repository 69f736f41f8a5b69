import sudoku.Board;
import sudoku.Solver;

/** Your solver. */
public class MySolver implements Solver {
    @Override
    public void solve(Board board) {
        // Fill in as much of the board as you can, and return.
    }
}
