package sudoku.methods;

/** How a run ended. */
public enum Ending {
    /** Every unit holds every digit. */
    SOLVED,
    /** Cells are left, and the method can deduce nothing more. */
    STUCK,
    /** The board cannot be finished. */
    CONTRADICTION,
    /** The method made as many guesses as it was allowed. */
    OUT_OF_BUDGET
}
