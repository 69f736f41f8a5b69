package csp.algorithms;

import csp.Arc;
import csp.State;
import csp.Variable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Chooses the order in which a search tries a variable's values.
 *
 * @param <V> the type of the values
 */
@FunctionalInterface
public interface ValueOrder<V> {
    /** All the values of the variable's domain, each once. */
    List<V> values(State<V> state, Variable variable);

    /** The domain's own order. */
    static <V> ValueOrder<V> asGiven() {
        return State::domain;
    }

    /** First the value that has the fewest conflicts with values of unassigned neighbours. Ties stay as given. */
    static <V> ValueOrder<V> leastConstraining() {
        return (state, variable) -> {
            Map<V, Long> ruledOut = new HashMap<>();
            for (V value : state.domain(variable)) {
                ruledOut.put(value, conflictsAround(state.supposing(variable, value), variable));
            }
            return state.domain(variable).stream().sorted(Comparator.comparing(ruledOut::get)).toList();
        };
    }

    private static <V> long conflictsAround(State<V> state, Variable assigned) {
        long count = 0;
        for (Arc<V> arc : state.problem().arcsInto(assigned)) {
            if (!state.isAssigned(arc.variable())) {
                count += state.domain(arc.variable())
                        .keeping(arc.constraint().consistent(state, arc.variable()).negate()).size();
            }
        }
        return count;
    }
}
