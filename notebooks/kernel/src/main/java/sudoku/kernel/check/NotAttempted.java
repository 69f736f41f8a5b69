package sudoku.kernel.check;

/** Thrown by the {@code todo()} that stands in an exercise until the student replaces it. */
public final class NotAttempted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Has no stack trace, since nothing has gone wrong. */
    public NotAttempted() {
        super("This exercise has not been attempted yet: replace its todo() with your code.", null, false, false);
    }
}
