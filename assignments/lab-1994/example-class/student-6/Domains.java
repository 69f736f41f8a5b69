import java.util.HashMap;
import java.util.Map;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;

/** The digits that each row, column and box still needs, kept in step with the board. */
class Domains {
    private final Board board;
    private final Map<Unit, DigitSet> needed = new HashMap<>();

    Domains(Board board) {
        this.board = board;
        for (Unit unit : board.units()) {
            needed.put(unit, board.digits().minus(board.digitsIn(unit)));
        }
    }

    DigitSet of(Cell cell) {
        DigitSet common = board.digits();
        for (Unit unit : board.unitsOf(cell)) {
            common = common.intersect(needed.get(unit));
        }
        return common;
    }

    void put(Cell cell, int digit, String reason) {
        board.place(cell, digit, reason);
        for (Unit unit : board.unitsOf(cell)) {
            needed.put(unit, needed.get(unit).without(digit));
        }
    }

    void takeBack(Cell cell) {
        for (Unit unit : board.unitsOf(cell)) {
            needed.put(unit, needed.get(unit).with(board.digitAt(cell)));
        }
        board.erase(cell);
    }
}
