import java.util.HashMap;
import java.util.Map;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Idea;
import sudoku.Solver;
import sudoku.Uses;

/** Keeps a set of candidates for each empty cell, and sweeps the board until a sweep settles nothing. */
@Uses(Idea.CELL_DOMAINS)
public class CandidateSets implements Solver {
    private final Map<Cell, DigitSet> candidates = new HashMap<>();

    @Override
    public void solve(Board board) {
        for (Cell cell : board.emptyCells()) {
            candidates.put(cell, board.digits().minus(board.digitsIn(board.peers(cell))));
        }
        boolean progress = true;
        while (progress) {
            progress = false;
            for (Cell cell : board.emptyCells()) {
                if (candidates.get(cell).size() == 1) {
                    settle(board, cell, candidates.remove(cell).only());
                    progress = true;
                }
            }
        }
    }

    private void settle(Board board, Cell cell, int digit) {
        board.place(cell, digit, "the only candidate");
        for (Cell peer : board.peers(cell)) {
            if (candidates.containsKey(peer)) {
                candidates.put(peer, candidates.get(peer).without(digit));
            }
        }
    }
}
