package csp.algorithms;

import csp.State;
import csp.Work;
import java.util.List;
import java.util.Optional;

/**
 * The cheapest solution that a run of {@link BranchAndBound} found.
 *
 * @param <V> the type of the values
 * @param solution empty if it found none
 * @param costs the cost of each solution that it found, from the first down to the best
 * @param proved whether the search ended within its budget, so that there is no better solution, or none at all
 */
public record Best<V>(Optional<State<V>> solution, List<Long> costs, boolean proved, Work work) {
    /** Keeps a copy of the costs. */
    public Best {
        costs = List.copyOf(costs);
    }

    /**
     * The cost of the solution.
     *
     * @throws IllegalStateException if it found none
     */
    public long cost() {
        if (costs.isEmpty()) {
            throw new IllegalStateException("The run found no solution, so there is no cost.");
        }
        return costs.get(costs.size() - 1);
    }

    @Override
    public String toString() {
        if (solution.isEmpty()) {
            return (proved ? "No solution exists, proved with " : "No solution yet: out of budget after ") + work + ".";
        }
        String verdict = proved ? ", proved best with " : ", not proved best: out of budget after ";
        return "Cost " + cost() + verdict + work + ".";
    }
}
