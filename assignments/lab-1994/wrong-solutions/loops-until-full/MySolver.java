// check shows: Keeps looping when it is stuck

import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;

/** Naked singles get stuck on Problems 2 and 3, but this loop ends only on a full board. */
public class MySolver implements Solver {
    @Override
    public void solve(Board board) {
        while (!board.isFull()) {
            for (Cell cell : board.emptyCells()) {
                DigitSet candidates = board.digits().minus(board.digitsIn(board.peers(cell)));
                if (candidates.size() == 1) {
                    board.place(cell, candidates.only());
                }
            }
        }
    }
}
