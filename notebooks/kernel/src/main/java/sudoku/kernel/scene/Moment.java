package sudoku.kernel.scene;

import csp.Arc;
import csp.State;
import csp.Variable;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A state as a picture shows it, with whatever has just happened.
 *
 * @param state a copy, which nothing changes
 * @param conflicted the assigned variables that break a constraint
 * @param changed the variable that has just changed
 * @param struck the values that it has just lost
 * @param arc the arc that is being revised
 */
record Moment(State<?> state, Set<Variable> conflicted, Optional<Variable> changed, List<?> struck,
        Optional<Arc<?>> arc) {
    /** The state as it stands. */
    static <V> Moment of(State<V> state) {
        // Looking for conflicts in the state itself would add to its count of checks.
        State<V> apart = state.problem().start();
        state.problem().variables().stream().filter(state::isAssigned)
                .forEach(variable -> apart.assign(variable, state.value(variable)));
        return new Moment(state.copy(), Set.copyOf(apart.conflicted()), Optional.empty(), List.of(), Optional.empty());
    }

    Moment changing(Variable variable, List<?> lost) {
        return new Moment(state, conflicted, Optional.of(variable), lost, arc);
    }

    Moment revising(Optional<Arc<?>> revised) {
        return new Moment(state, conflicted, changed, struck, revised);
    }

    boolean isChanging(Variable variable) {
        return changed.equals(Optional.of(variable));
    }

    /** Whether it is in conflict, or has no value left. */
    boolean isInTrouble(Variable variable) {
        return conflicted.contains(variable) || state.domain(variable).isEmpty();
    }

    boolean hasJustLost(Variable variable, Object value) {
        return isChanging(variable) && struck.contains(value);
    }

    /** How many variables have just one value, and no conflict. */
    long settled() {
        return state.problem().variables().stream()
                .filter(variable -> state.domain(variable).size() == 1 && !conflicted.contains(variable)).count();
    }
}
