import csp.State;
import csp.Variable;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

// check shows: which is no solution
/** Strikes values out only after an assignment. */
public final class Lookahead {
    private Lookahead() {
    }

    /** A solution, if the problem has one. */
    public static <V> Optional<State<V>> solve(State<V> state) {
        return search(state);
    }

    /** A variable with no value left has the fewest, so it is taken next and ends the branch. */
    private static <V> Optional<State<V>> search(State<V> state) {
        if (state.isComplete()) {
            return Optional.of(state);
        }
        Variable variable = Collections.min(state.unassigned(), Comparator.comparingInt(v -> state.domain(v).size()));
        for (V value : state.domain(variable)) {
            State<V> branch = state.copy();
            branch.assign(variable, value);
            strikeOutConflicts(branch, state.problem().neighbours(variable));
            Optional<State<V>> solution = search(branch);
            if (solution.isPresent()) {
                return solution;
            }
        }
        return Optional.empty();
    }

    private static <V> void strikeOutConflicts(State<V> state, List<Variable> variables) {
        for (Variable variable : variables) {
            if (!state.isAssigned(variable)) {
                state.keep(variable, value -> state.isConsistent(variable, value));
            }
        }
    }
}
