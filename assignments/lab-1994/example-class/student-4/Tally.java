import java.util.HashMap;
import java.util.Map;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Idea;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.Uses;

/** Works out every cell's domain, then tallies how often each candidate occurs in each unit. */
@Uses({Idea.CELL_DOMAINS, Idea.HIDDEN_SINGLES})
public class Tally implements Solver {
    @Override
    public void solve(Board board) {
        int before;
        do {
            before = board.emptyCells().size();
            Map<Cell, DigitSet> domains = new HashMap<>();
            for (Cell cell : board.cells()) {
                DigitSet free = board.digits().minus(board.digitsIn(board.peers(cell)));
                domains.put(cell, board.isEmpty(cell) ? free : DigitSet.of());
            }
            for (Unit unit : board.units()) {
                settle(board, unit, domains);
            }
        } while (board.emptyCells().size() < before);
    }

    private static void settle(Board board, Unit unit, Map<Cell, DigitSet> domains) {
        int[] tally = new int[board.size() + 1];
        for (Cell cell : unit) {
            for (int digit : domains.get(cell)) {
                tally[digit]++;
            }
        }
        for (Cell cell : unit) {
            for (int digit : domains.get(cell)) {
                if (domains.get(cell).size() == 1) {
                    board.place(cell, digit, "the only candidate");
                } else if (tally[digit] == 1) {
                    board.place(cell, digit, digit + " occurs once in " + unit);
                }
            }
        }
    }
}
