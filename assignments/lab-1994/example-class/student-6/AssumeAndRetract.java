import java.util.Collections;
import java.util.Comparator;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Idea;
import sudoku.Solver;
import sudoku.Uses;

/** Recurses on the cell with the smallest domain. With one digit there that is a deduction; with more, a guess. */
@Uses({Idea.UNIT_DOMAINS, Idea.SEARCH})
public class AssumeAndRetract implements Solver {
    @Override
    public void solve(Board board) {
        finish(board, new Domains(board));
    }

    private static boolean finish(Board board, Domains domains) {
        if (board.isFull()) {
            return true;
        }
        Cell cell = Collections.min(board.emptyCells(), Comparator.comparingInt(empty -> domains.of(empty).size()));
        DigitSet choices = domains.of(cell);
        for (int digit : choices) {
            domains.put(cell, digit, choices.size() == 1 ? "forced" : "assume one of " + choices);
            if (finish(board, domains)) {
                return true;
            }
            domains.takeBack(cell);
        }
        return false;
    }
}
