package sudoku.runtime.child;

import java.util.Optional;

/**
 * Thrown where student code may go no further. It is noted as it is made, so catching it changes nothing: the attempt
 * still ends with it.
 */
final class Stop extends Error {
    private static final long serialVersionUID = 1L;
    private static Stop first;

    private final Attempt.End end;
    private final boolean cleanExit;

    private Stop(Attempt.End end, String explanation, boolean cleanExit) {
        super(explanation);
        this.end = end;
        this.cleanExit = cleanExit;
    }

    static Stop noted(Attempt.End end, String explanation) {
        return noted(new Stop(end, explanation, false));
    }

    /** A call of {@code System.exit}. Its message is the status. */
    static Stop exit(int status) {
        return noted(new Stop(Attempt.End.EXITED, Integer.toString(status), status == 0));
    }

    private static synchronized Stop noted(Stop stop) {
        first = first == null ? stop : first;
        return stop;
    }

    static synchronized boolean isNoted() {
        return first != null;
    }

    /** Whether the code has called {@code System.exit(0)}, and was not stopped before that. */
    static synchronized boolean isCleanExit() {
        return first != null && first.cleanExit;
    }

    /** The first stop that was noted, which is then forgotten. */
    static synchronized Optional<Stop> take() {
        Optional<Stop> taken = Optional.ofNullable(first);
        first = null;
        return taken;
    }

    Attempt.End end() {
        return end;
    }
}
