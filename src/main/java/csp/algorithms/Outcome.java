package csp.algorithms;

import csp.State;
import csp.Work;
import java.util.Optional;

/**
 * How a run ended, and what it cost.
 *
 * @param <V> the type of the values
 * @param solution empty if there is none, unless the budget ran out or the algorithm was a local search
 */
public record Outcome<V>(Optional<State<V>> solution, boolean outOfBudget, Work work) {
    @Override
    public String toString() {
        return solution.map(state -> "Solved with " + work + ": " + state)
                .orElse(outOfBudget ? "Out of budget after " + work : "No solution found, with " + work) + ".";
    }
}
