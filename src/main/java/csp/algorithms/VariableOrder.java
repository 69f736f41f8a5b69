package csp.algorithms;

import csp.State;
import csp.Variable;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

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

    /**
     * Minimum remaining values: the one with the smallest domain, or the first that has no choice left. Use it with
     * inference, since nothing else makes a domain shrink.
     */
    static <V> VariableOrder<V> mrv() {
        return state -> {
            Variable best = null;
            int fewest = Integer.MAX_VALUE;
            for (int index = 0; index < state.problem().variables().size() && fewest > 1; index++) {
                Variable variable = state.problem().variables().get(index);
                if (!state.isAssigned(variable) && state.domain(variable).size() < fewest) {
                    best = variable;
                    fewest = state.domain(variable).size();
                }
            }
            return best;
        };
    }

    /** The one with the most unassigned neighbours. Two constraints on one pair count as one. */
    static <V> VariableOrder<V> degree() {
        return state -> busiest(state.unassigned(), state);
    }

    /** Minimum remaining values, with ties going to the highest degree. */
    static <V> VariableOrder<V> mrvThenDegree() {
        return state -> {
            int fewest = state.domain(VariableOrder.<V>mrv().next(state)).size();
            return busiest(state.unassigned().stream()
                    .filter(variable -> state.domain(variable).size() == fewest).toList(), state);
        };
    }

    private static Variable busiest(List<Variable> variables, State<?> state) {
        return Collections.max(variables, Comparator.comparingLong(variable ->
                state.problem().neighbours(variable).stream().filter(other -> !state.isAssigned(other)).count()));
    }
}
