package sudoku.methods;

import java.util.List;
import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.Unit;

/**
 * Proof that a board cannot be finished.
 *
 * @param reason the proof, as a phrase
 * @param cells where to look
 */
public record Contradiction(String reason, List<Cell> cells) {
    public Contradiction {
        cells = List.copyOf(cells);
    }

    /** The first rule that the board breaks, if it breaks one. */
    public static Optional<Contradiction> clashOn(Board board) {
        return Clash.find(board)
                .map(clash -> new Contradiction(clash.toString(), List.of(clash.first(), clash.second())));
    }

    /** The cell is empty, and can take no digit. */
    public static Contradiction noCandidate(Cell cell) {
        return new Contradiction(cell + " has no candidate left", List.of(cell));
    }

    /** The unit lacks the digit, and none of its cells can take it. */
    public static Contradiction noPlace(Unit unit, int digit) {
        return new Contradiction(unit + " has no place left for " + digit, unit.cells());
    }

    static Contradiction twoDigits(Cell cell, int digit, int other) {
        return new Contradiction(cell + " would have to be both " + digit + " and " + other, List.of(cell));
    }

    static Contradiction twoCells(int digit, Cell cell, Cell peer) {
        return new Contradiction(
                cell + " and its peer " + peer + " would both have to be " + digit, List.of(cell, peer));
    }

    static Contradiction everyGuessFails(List<Cell> cells) {
        String where = cells.size() == 1 ? cells.get(0).toString() : "the empty cells";
        return new Contradiction("no way of filling " + where + " leads to a solution", cells);
    }

    @Override
    public String toString() {
        return reason;
    }
}
