import java.util.List;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Idea;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.Uses;

/**
 * Scans the boxes, and when that is stuck works out candidates a row at a time. This is a reconstruction: the report
 * mentions only cells with one candidate, which does not solve Problem 3. Settling a candidate that occurs once in the
 * row as well gives the reported result.
 */
@Uses({Idea.BOX_SCAN, Idea.PARTIAL_DOMAINS})
public class ScanFirst implements Solver {
    private Board board;

    @Override
    public void solve(Board puzzle) {
        board = puzzle;
        boolean progress = true;
        while (progress) {
            progress = board.boxes().stream().anyMatch(this::scan) || board.rows().stream().anyMatch(this::examine);
        }
    }

    private boolean scan(Unit box) {
        for (int digit : board.digits().minus(board.digitsIn(box))) {
            List<Cell> possible = box.cells().stream().filter(cell -> linesAllow(cell, digit)).toList();
            if (possible.size() == 1) {
                board.place(possible.get(0), digit, "the only possible cell of " + box);
                return true;
            }
        }
        return false;
    }

    private boolean linesAllow(Cell cell, int digit) {
        return board.isEmpty(cell)
                && !board.digitsIn(board.row(cell.row())).contains(digit)
                && !board.digitsIn(board.column(cell.column())).contains(digit);
    }

    private boolean examine(Unit row) {
        List<Cell> empty = row.cells().stream().filter(board::isEmpty).toList();
        for (Cell cell : empty) {
            DigitSet nowhereElse = candidates(cell);
            for (Cell other : empty) {
                if (!other.equals(cell)) {
                    nowhereElse = nowhereElse.minus(candidates(other));
                }
            }
            DigitSet forced = candidates(cell).size() == 1 ? candidates(cell) : nowhereElse;
            if (forced.size() == 1) {
                board.place(cell, forced.only(), "from the candidates of " + row);
                return true;
            }
        }
        return false;
    }

    private DigitSet candidates(Cell cell) {
        return board.digits().minus(board.digitsIn(board.peers(cell)));
    }
}
