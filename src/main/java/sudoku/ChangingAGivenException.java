package sudoku;

/** One of a puzzle's givens was to be erased or overwritten. */
public final class ChangingAGivenException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    ChangingAGivenException(String message) {
        super(message);
    }
}
