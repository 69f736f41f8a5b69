import csp.State;
import java.util.Optional;

/** Task 1. */
public final class Lookahead {
    private Lookahead() {
    }

    /** A solution, if the problem has one. */
    public static <V> Optional<State<V>> solve(State<V> state) {
        throw new UnsupportedOperationException("Lookahead.solve is not written yet");
    }
}
