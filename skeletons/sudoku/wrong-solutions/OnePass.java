import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;

/** Looks at each cell only once. */
public class OnePass implements Solver {
    // check shows: Stops while its rules still apply
    @Override
    public void solve(Board board) {
        for (Cell cell : board.emptyCells()) {
            DigitSet left = board.digits().minus(board.digitsIn(board.peers(cell)));
            if (left.size() == 1) {
                board.place(cell, left.only());
            }
        }
    }
}
