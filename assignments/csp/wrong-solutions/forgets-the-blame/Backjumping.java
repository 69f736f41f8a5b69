import csp.Constraint;
import csp.State;
import csp.Variable;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

// check shows: and plain backtracking finds
/** Does not add the set that it is handed to its own, and so jumps too far. */
public final class Backjumping {
    private Backjumping() {
    }

    /** The solution that plain backtracking would find first, if the problem has one. */
    public static <V> Optional<State<V>> solve(State<V> state) {
        return blameAfter(state).isPresent() ? Optional.empty() : Optional.of(state);
    }

    /** Completes the state; or else leaves it as it was, and returns the assigned variables that are to blame. */
    private static <V> Optional<Set<Variable>> blameAfter(State<V> state) {
        if (state.isComplete()) {
            return Optional.empty();
        }
        Variable variable = state.unassigned().get(0);
        Set<Variable> conflictSet = new HashSet<>();
        for (V value : state.domain(variable)) {
            Optional<Constraint<V>> broken = state.problem().constraintsOn(variable).stream()
                    .filter(constraint -> !constraint.consistent(state, variable).test(value)).findFirst();
            if (broken.isPresent()) {
                conflictSet.addAll(broken.get().scope());
                continue;
            }
            state.assign(variable, value);
            Optional<Set<Variable>> blame = blameAfter(state);
            if (blame.isEmpty()) {
                return blame;
            }
            state.unassign(variable);
            if (!blame.get().contains(variable)) {
                return blame;
            }
        }
        conflictSet.remove(variable);
        return Optional.of(conflictSet);
    }
}
