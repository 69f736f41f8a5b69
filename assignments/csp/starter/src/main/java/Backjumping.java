import csp.State;
import java.util.Optional;

/** Task 2. */
public final class Backjumping {
    private Backjumping() {
    }

    /** The solution that plain backtracking would find first, if the problem has one. */
    public static <V> Optional<State<V>> solve(State<V> state) {
        throw new UnsupportedOperationException("Backjumping.solve is not written yet");
    }
}
