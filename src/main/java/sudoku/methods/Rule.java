package sudoku.methods;

/** The grounds on which a digit is placed. */
public enum Rule {
    /** Rows and columns leave a box one place for the digit. */
    BOX_SCAN,
    /** The digit is the cell's only candidate. */
    NAKED_SINGLE,
    /** The cell is the only one in a unit that has the digit as a candidate. */
    HIDDEN_SINGLE,
    /** None: the digit is one of several candidates, and is being tried. */
    ASSUMPTION
}
