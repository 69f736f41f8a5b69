package sudoku.grader.run.child;

import java.util.Optional;

/**
 * Thrown where student code may go no further. It is noted as it is made, so catching it changes nothing: the attempt
 * still ends with it.
 */
final class Stop extends Error {
    private static final long serialVersionUID = 1L;
    private static Stop first;

    private final Attempt.End end;

    private Stop(Attempt.End end, String explanation) {
        super(explanation);
        this.end = end;
    }

    static synchronized Stop noted(Attempt.End end, String explanation) {
        Stop stop = new Stop(end, explanation);
        first = first == null ? stop : first;
        return stop;
    }

    /** The first since this was last asked. */
    static synchronized Optional<Stop> take() {
        Optional<Stop> taken = Optional.ofNullable(first);
        first = null;
        return taken;
    }

    Attempt.End end() {
        return end;
    }
}
