// check shows: Is too slow

import java.util.Collections;
import java.util.Comparator;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;

/** Guesses where candidates are fewest, with no regard to where its guesses have been failing. */
public class Contender implements Solver {
    @Override
    public void solve(Board board) {
        if (board.isFull()) {
            return;
        }
        Cell cell = Collections.min(board.emptyCells(), Comparator.comparing(empty -> candidates(board, empty).size()));
        for (int digit : candidates(board, cell)) {
            board.place(cell, digit);
            solve(board);
            if (board.isFull()) {
                return;
            }
            board.erase(cell);
        }
    }

    private static DigitSet candidates(Board board, Cell cell) {
        return board.digits().minus(board.digitsIn(board.peers(cell)));
    }
}
