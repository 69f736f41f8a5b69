import csp.State;
import csp.algorithms.Backtracker;
import java.util.Optional;

// check shows: belongs to the kit's general solver
/** Lets the library search. */
public final class Lookahead {
    private Lookahead() {
    }

    /** A solution, if the problem has one. */
    public static <V> Optional<State<V>> solve(State<V> state) {
        return new Backtracker<V>().solve(state);
    }
}
