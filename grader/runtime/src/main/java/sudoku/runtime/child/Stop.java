package sudoku.runtime.child;

import java.util.Optional;

/**
 * Thrown where student code may go no further. It is noted as it is made, so catching it changes nothing: the attempt
 * still ends with it.
 */
final class Stop extends Error {
    private static final long serialVersionUID = 1L;
    /** The first that was noted since the last was taken; null if there is none. */
    private static Stop first;

    private final Attempt.End end;
    private final boolean cleanExit;

    private Stop(Attempt.End end, String explanation, boolean cleanExit) {
        super(explanation);
        this.end = end;
        this.cleanExit = cleanExit;
    }

    /** A stop that fails the attempt in this way. */
    static Stop noted(Attempt.End end, String explanation) {
        return note(new Stop(end, explanation, false));
    }

    /** A call of {@code System.exit}. Its message is the status. */
    static Stop exit(int status) {
        boolean isClean = status == 0;
        return note(new Stop(Attempt.End.EXITED, Integer.toString(status), isClean));
    }

    private static synchronized Stop note(Stop stop) {
        if (first == null) {
            first = stop;
        }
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
