import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Idea;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.Uses;

/** Keeps the digits that each unit is missing, and settles one cell at a time where three such sets share one digit. */
@Uses(Idea.UNIT_DOMAINS)
public class MissingDigits implements Solver {
    private Board board;
    private Map<Unit, DigitSet> missing;

    @Override
    public void solve(Board puzzle) {
        board = puzzle;
        missing = board.units().stream()
                .collect(Collectors.toMap(unit -> unit, unit -> board.digits().minus(board.digitsIn(unit))));
        for (Optional<Cell> next = forcedCell(); next.isPresent(); next = forcedCell()) {
            Cell cell = next.get();
            int digit = shared(cell).only();
            board.place(cell, digit, "the one digit that its row, column and box all miss");
            board.unitsOf(cell).forEach(unit -> missing.put(unit, missing.get(unit).without(digit)));
        }
    }

    private Optional<Cell> forcedCell() {
        return board.emptyCells().stream().filter(cell -> shared(cell).size() == 1).findFirst();
    }

    private DigitSet shared(Cell cell) {
        return board.unitsOf(cell).stream().map(missing::get).reduce(board.digits(), DigitSet::intersect);
    }
}
