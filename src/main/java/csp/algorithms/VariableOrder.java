package csp.algorithms;

import csp.State;
import csp.Variable;
import java.util.Collections;
import java.util.Comparator;

/**
 * Chooses the variable that a search assigns next. In the library's orders a tie goes to the variable that was added
 * first.
 *
 * @param <V> the type of the values
 */
@FunctionalInterface
public interface VariableOrder<V> {
    /** One of the unassigned variables, of which there is at least one. */
    Variable next(State<V> state);

    /** The first. */
    static <V> VariableOrder<V> first() {
        return state -> state.unassigned().get(0);
    }

    /** Minimum remaining values: the one with the smallest domain. Only inference makes domains shrink. */
    static <V> VariableOrder<V> mrv() {
        return state -> Collections.min(state.unassigned(), fewestValues(state));
    }

    /** The one with the most unassigned neighbours. */
    static <V> VariableOrder<V> degree() {
        return state -> Collections.min(state.unassigned(), mostNeighbours(state));
    }

    /** Minimum remaining values, with ties going to the highest degree. */
    static <V> VariableOrder<V> mrvThenDegree() {
        return state -> Collections.min(state.unassigned(), fewestValues(state).thenComparing(mostNeighbours(state)));
    }

    private static Comparator<Variable> fewestValues(State<?> state) {
        return Comparator.comparingInt(variable -> state.domain(variable).size());
    }

    private static Comparator<Variable> mostNeighbours(State<?> state) {
        return Comparator.comparingLong((Variable variable) -> state.problem().neighbours(variable).stream()
                .filter(neighbour -> !state.isAssigned(neighbour)).count()).reversed();
    }
}
