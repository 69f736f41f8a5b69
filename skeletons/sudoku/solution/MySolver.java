import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;

/** Fills each cell that has one candidate left, until there is none. */
public class MySolver implements Solver {
    @Override
    public void solve(Board board) {
        for (boolean progress = true; progress;) {
            progress = false;
            for (Cell cell : board.emptyCells()) {
                DigitSet left = board.digits().minus(board.digitsIn(board.peers(cell)));
                if (left.size() == 1) {
                    board.place(cell, left.only());
                    progress = true;
                }
            }
        }
    }
}
