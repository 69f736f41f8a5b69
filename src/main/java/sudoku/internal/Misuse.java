package sudoku.internal;

/**
 * The cause of an {@link IllegalArgumentException} from a board. The grader chooses its advice by this type, so the
 * exception's own type and words are free to stay as programs know them.
 */
public abstract class Misuse extends Exception {
    private static final long serialVersionUID = 1L;

    Misuse() {
        super(null, null, false, false);
    }

    /** A row, column or box was given a number below 1. */
    public static final class CountingFromZero extends Misuse {
        private static final long serialVersionUID = 1L;
    }

    /** A cell lies beyond the board's last row or column. */
    public static final class OffTheBoard extends Misuse {
        private static final long serialVersionUID = 1L;
    }

    /** A given was to be erased or overwritten. */
    public static final class ChangingAGiven extends Misuse {
        private static final long serialVersionUID = 1L;
    }
}
