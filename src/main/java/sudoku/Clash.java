package sudoku;

import java.util.Optional;

/** A broken rule: two cells of a unit hold the same digit. */
public record Clash(Unit unit, int digit, Cell first, Cell second) {
    /** The first clash on the board, looking through rows, then columns, then boxes. */
    public static Optional<Clash> find(Board board) {
        for (Unit unit : board.units()) {
            Cell[] holderOf = new Cell[board.size() + 1];
            for (Cell cell : unit) {
                int digit = board.digitAt(cell);
                if (digit != 0 && holderOf[digit] != null) {
                    return Optional.of(new Clash(unit, digit, holderOf[digit], cell));
                }
                holderOf[digit] = cell;
            }
        }
        return Optional.empty();
    }

    @Override
    public String toString() {
        return unit + " has " + digit + " at both " + first + " and " + second;
    }
}
