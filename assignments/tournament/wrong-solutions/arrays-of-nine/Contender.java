// check shows: Works only on 9×9 boards

import java.util.Collections;
import java.util.Comparator;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;

/** Its array has nine rows, whatever the size of the board. */
public class Contender implements Solver {
    @Override
    public void solve(Board board) {
        if (board.isFull()) {
            return;
        }
        DigitSet[][] domains = new DigitSet[9][9]; // The mistake
        for (Cell cell : board.emptyCells()) {
            domains[cell.row() - 1][cell.column() - 1] = board.digits().minus(board.digitsIn(board.peers(cell)));
        }
        Cell best = Collections.min(board.emptyCells(),
                Comparator.comparing(cell -> domains[cell.row() - 1][cell.column() - 1].size()));
        for (int digit : domains[best.row() - 1][best.column() - 1]) {
            board.place(best, digit);
            solve(board);
            if (board.isFull()) {
                return;
            }
            board.erase(best);
        }
    }
}
