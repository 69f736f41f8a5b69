// check shows: Runs off the end of an array

import java.util.Collections;
import java.util.Comparator;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;

/** Looks a cell up in an array by its row and column, though arrays count from 0. */
public class Contender implements Solver {
    @Override
    public void solve(Board board) {
        if (board.isFull()) {
            return;
        }
        DigitSet[][] domains = new DigitSet[board.size()][board.size()];
        for (Cell cell : board.emptyCells()) {
            domains[cell.row()][cell.column()] = board.digits().minus(board.digitsIn(board.peers(cell)));
        }
        Cell best = Collections.min(board.emptyCells(),
                Comparator.comparing(cell -> domains[cell.row()][cell.column()].size()));
        for (int digit : domains[best.row()][best.column()]) {
            board.place(best, digit);
            solve(board);
            if (board.isFull()) {
                return;
            }
            board.erase(best);
        }
    }
}
