import java.util.HashMap;
import java.util.Map;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;
import sudoku.Unit;

/** Solves by deduction alone. Keep these three methods as they are declared, since the tests call them. */
public class Propagator implements Solver {
    /** The candidates of each empty cell. A cell that holds a digit is not in the map. */
    static Map<Cell, DigitSet> domains(Board board) {
        return new HashMap<>();
    }

    /** Narrows the two cells of each hidden pair in the unit to that pair. Says whether that changed anything. */
    static boolean narrowHiddenPairs(Map<Cell, DigitSet> domains, Unit unit) {
        throw new UnsupportedOperationException("narrowHiddenPairs is not written yet");
    }

    @Override
    public void solve(Board board) {
        // Use singles and hidden pairs until neither changes anything.
    }
}
