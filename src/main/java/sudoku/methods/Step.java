package sudoku.methods;

import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;

/**
 * A digit for a cell, and why.
 *
 * @param candidates the cell's candidates at the start of the cycle
 * @param unit the unit that has no other place for the digit, for a box scan or a hidden single
 */
public record Step(Rule rule, Cell cell, int digit, DigitSet candidates, Optional<Unit> unit) {
    static Step nakedSingle(Cell cell, DigitSet candidates) {
        return new Step(Rule.NAKED_SINGLE, cell, candidates.only(), candidates, Optional.empty());
    }

    static Step assumption(Cell cell, int digit, DigitSet candidates) {
        return new Step(Rule.ASSUMPTION, cell, digit, candidates, Optional.empty());
    }

    /** The reasoning, as a phrase for a caption. */
    public String reason() {
        return switch (rule) {
            case BOX_SCAN -> "rows and columns leave " + unit.orElseThrow() + " one place for " + digit;
            case NAKED_SINGLE -> digit + " is its only candidate";
            case HIDDEN_SINGLE -> "its candidates are " + candidates + ", but " + unit.orElseThrow()
                    + " has no other place for " + digit;
            case ASSUMPTION -> "assume " + digit + ", one of its candidates " + candidates;
        };
    }

    void applyTo(Board board) {
        board.place(cell, digit, reason());
    }

    @Override
    public String toString() {
        return cell + " = " + digit + ": " + reason();
    }
}
