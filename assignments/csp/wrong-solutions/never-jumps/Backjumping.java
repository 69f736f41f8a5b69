import csp.State;
import csp.Variable;
import java.util.Optional;

// check shows: used up its budget
/** Plain backtracking. */
public final class Backjumping {
    private Backjumping() {
    }

    /** The solution that plain backtracking would find first, if the problem has one. */
    public static <V> Optional<State<V>> solve(State<V> state) {
        if (state.isComplete()) {
            return Optional.of(state);
        }
        Variable variable = state.unassigned().get(0);
        return state.domain(variable).stream().filter(value -> state.isConsistent(variable, value)).flatMap(value -> {
            State<V> branch = state.copy();
            branch.assign(variable, value);
            return solve(branch).stream();
        }).findFirst();
    }
}
