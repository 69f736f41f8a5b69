package sudoku;

/** A cell lies beyond the last row or column of the board that it was given to. */
public final class OffTheBoardException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    OffTheBoardException(String message) {
        super(message);
    }
}
