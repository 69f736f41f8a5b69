package sudoku.runtime.check;

/** Thrown by the {@code todo()} that stands in an exercise until the student replaces it. */
public final class NotAttempted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Says what to do. */
    public NotAttempted() {
        super("This exercise has not been attempted yet: replace its todo() with your code.");
    }
}
