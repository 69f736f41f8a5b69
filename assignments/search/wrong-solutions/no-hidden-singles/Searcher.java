// check shows: Is too slow (large, trap)

import java.util.Collections;
import java.util.Comparator;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.DigitSet;
import sudoku.SolutionCounter;
import sudoku.Solver;

/** Asks only which digits a cell can take, which is too little at 16×16. */
public class Searcher implements Solver, SolutionCounter {
    private int[][] solution;

    @Override
    public void solve(Board board) {
        if (count(board, 1) > 0) {
            board.fill(solution);
        }
    }

    @Override
    public long count(Board board, long limit) {
        return Clash.find(board).isPresent() ? 0 : search(board.copy(), limit);
    }

    private long search(Board board, long limit) {
        if (board.isFull()) {
            solution = board.toArray();
            return 1;
        }
        Cell cell = Collections.min(board.emptyCells(), Comparator.comparing(empty -> candidates(board, empty).size()));
        long found = 0;
        for (int digit : candidates(board, cell)) {
            if (found < limit) {
                board.place(cell, digit);
                found += search(board, limit - found);
                board.erase(cell);
            }
        }
        return found;
    }

    private static DigitSet candidates(Board board, Cell cell) {
        return board.digits().minus(board.digitsIn(board.peers(cell)));
    }
}
