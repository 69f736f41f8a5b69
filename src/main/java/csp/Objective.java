package csp;

import java.util.function.ToLongBiFunction;

/**
 * What a solution costs, where less is better. One of your own can be a lambda. To maximise something, negate it.
 *
 * <pre>{@code
 * Objective<Integer> total = Objective.sum((variable, value) -> value);
 * }</pre>
 *
 * @param <V> the type of the values
 */
@FunctionalInterface
public interface Objective<V> {
    /**
     * For a solution, its cost. For a state that is not complete, a <em>lower bound</em>: no solution that the state
     * leads to may cost less. The higher that is, the more a search can skip; if it is too high, the search may skip
     * the best solution. No domain of the state is empty.
     */
    long bound(State<V> state);

    /** The same costs, with a bound that is never below this. It must be known that no solution costs less. */
    default Objective<V> atLeast(long least) {
        return state -> Math.max(least, bound(state));
    }

    /** Each variable's value has a price, and the cost is their sum. The bound takes the cheapest of each domain. */
    static <V> Objective<V> sum(ToLongBiFunction<Variable, V> price) {
        return state -> {
            long sum = 0;
            for (Variable variable : state.problem().variables()) {
                sum = Math.addExact(sum, lowestPrice(state, variable, price));
            }
            return sum;
        };
    }

    /** Like {@link #sum}, but the cost is the highest of the prices. With no variables it is 0. */
    static <V> Objective<V> highest(ToLongBiFunction<Variable, V> price) {
        return state -> {
            long highest = state.problem().variables().isEmpty() ? 0 : Long.MIN_VALUE;
            for (Variable variable : state.problem().variables()) {
                highest = Math.max(highest, lowestPrice(state, variable, price));
            }
            return highest;
        };
    }

    private static <V> long lowestPrice(State<V> state, Variable variable, ToLongBiFunction<Variable, V> price) {
        Domain<V> domain = state.domain(variable);
        long lowest = Long.MAX_VALUE;
        for (int index = 0; index < domain.size(); index++) {
            lowest = Math.min(lowest, price.applyAsLong(variable, domain.get(index)));
        }
        return lowest;
    }
}
