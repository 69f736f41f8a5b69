import csp.State;
import csp.Variable;
import java.util.List;
import java.util.Optional;

// check shows: used up its budget
/** Checks forward, but takes the variables as they come. */
public final class Lookahead {
    private Lookahead() {
    }

    /** A solution, if the problem has one. */
    public static <V> Optional<State<V>> solve(State<V> state) {
        strikeOutConflicts(state, state.unassigned());
        return search(state);
    }

    private static <V> Optional<State<V>> search(State<V> state) {
        if (state.isComplete()) {
            return Optional.of(state);
        }
        Variable variable = state.unassigned().get(0);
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
