package sudoku.common.errors;

/** The grader or its machine failed. It ends the run, so that it is never held against a student. */
public final class GraderFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The message is one or more whole sentences. */
    public GraderFault(String message) {
        super(message);
    }

    /** {@code what} starts the sentence, and the cause ends it. */
    public GraderFault(String what, Throwable cause) {
        super(what + ": " + cause, cause);
    }
}
