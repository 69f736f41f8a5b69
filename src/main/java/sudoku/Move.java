package sudoku;

/**
 * One change to a board.
 *
 * @param number its place among the board's moves, from 1
 * @param cell the cell that changed
 * @param digit what the cell now holds: 0 if it was erased
 * @param reason why, in the solver's words; empty if it gave none
 * @param byFill whether it came from {@link Board#fill}, whose changes are in no meaningful order
 */
public record Move(long number, Cell cell, int digit, String reason, boolean byFill) {
    /** Whether the move emptied its cell. */
    public boolean erases() {
        return digit == 0;
    }

    @Override
    public String toString() {
        String change = erases() ? "erase " + cell : cell + " = " + digit;
        return reason.isEmpty() ? change : change + ": " + reason;
    }
}
