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
 */
record Moment(State<?> state, Set<Variable> conflicted, Highlight highlight) {
    /**
     * What has just happened.
     *
     * @param changed the variable that has changed
     * @param struck the values that it has lost
     * @param arc the arc that is being revised
     */
    record Highlight(Optional<Variable> changed, List<?> struck, Optional<Arc<?>> arc) {
        static final Highlight NONE = new Highlight(Optional.empty(), List.of(), Optional.empty());
    }

    /** The state as it stands. */
    static Moment of(State<?> state) {
        return of(state, Highlight.NONE);
    }

    static Moment of(State<?> state, Highlight highlight) {
        return new Moment(state.copy(), conflictedIn(state), highlight);
    }

    /** Asking the state itself would add to its count of checks, so a new state is given the same values. */
    static <V> Set<Variable> conflictedIn(State<V> state) {
        State<V> twin = state.problem().start();
        for (Variable variable : state.problem().variables()) {
            if (state.isAssigned(variable)) {
                twin.assign(variable, state.value(variable));
            }
        }
        return Set.copyOf(twin.conflicted());
    }

    boolean isChanging(Variable variable) {
        return highlight.changed().equals(Optional.of(variable));
    }

    /** Whether it is in conflict, or has no value left. */
    boolean isInTrouble(Variable variable) {
        return conflicted.contains(variable) || state.domain(variable).isEmpty();
    }

    boolean hasJustLost(Variable variable, Object value) {
        return isChanging(variable) && highlight.struck().contains(value);
    }

    /** How many variables have just one value, and no conflict. */
    long settled() {
        return state.problem().variables().stream().filter(this::isSettled).count();
    }

    private boolean isSettled(Variable variable) {
        return state.domain(variable).size() == 1 && !conflicted.contains(variable);
    }
}
