package csp;

/** Ends a run that has used up its budget of {@link Work}, wherever its algorithm has got to. */
public final class OutOfBudgetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutOfBudgetException(String message) {
        super(message);
    }
}
