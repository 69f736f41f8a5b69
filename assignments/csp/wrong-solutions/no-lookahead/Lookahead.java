import csp.State;
import csp.Variable;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;

// check shows: used up its budget
/** Takes the smallest domain, but never makes one smaller. */
public final class Lookahead {
    private Lookahead() {
    }

    /** A solution, if the problem has one. */
    public static <V> Optional<State<V>> solve(State<V> state) {
        return search(state);
    }

    private static <V> Optional<State<V>> search(State<V> state) {
        if (state.isComplete()) {
            return Optional.of(state);
        }
        Variable variable = Collections.min(state.unassigned(), Comparator.comparingInt(v -> state.domain(v).size()));
        for (V value : state.domain(variable).keeping(each -> state.isConsistent(variable, each))) {
            State<V> branch = state.copy();
            branch.assign(variable, value);
            Optional<State<V>> solution = search(branch);
            if (solution.isPresent()) {
                return solution;
            }
        }
        return Optional.empty();
    }
}
