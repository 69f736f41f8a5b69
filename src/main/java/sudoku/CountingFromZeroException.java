package sudoku;

/** A row, a column or a box was given a number below 1. They are all counted from 1. */
public final class CountingFromZeroException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    CountingFromZeroException(String message) {
        super(message);
    }
}
