package csp.algorithms;

import csp.State;
import csp.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;

/**
 * Solves any problem by making a tree of it.
 *
 * <pre>
 * find a cycle cutset: some variables without which the constraint graph has no cycle
 * for each consistent way to assign them:
 *     solve the rest as a tree
 * </pre>
 *
 * With c variables of d values in the cutset it may solve d<sup>c</sup> trees.
 *
 * @param <V> the type of the values
 */
public record CutsetConditioning<V>() implements Algorithm<V> {
    /**
     * A cycle cutset of the unassigned variables. It is found greedily, as the smallest is NP-hard to find: drop the
     * variables that have at most one neighbour left, take the one with the most, and repeat.
     */
    public static List<Variable> cutset(State<?> state) {
        Set<Variable> left = new LinkedHashSet<>(state.unassigned());
        ToLongFunction<Variable> degree =
                variable -> state.problem().neighbours(variable).stream().filter(left::contains).count();
        List<Variable> cutset = new ArrayList<>();
        while (!left.isEmpty()) {
            if (!left.removeIf(variable -> degree.applyAsLong(variable) <= 1)) {
                Variable busiest = Collections.max(left, Comparator.comparingLong(degree));
                cutset.add(busiest);
                left.remove(busiest);
            }
        }
        return cutset;
    }

    @Override
    public Optional<State<V>> solve(State<V> state) {
        return condition(state, cutset(state));
    }

    private Optional<State<V>> condition(State<V> state, List<Variable> cutset) {
        if (cutset.isEmpty()) {
            return new TreeSolver<V>().solve(state);
        }
        Variable variable = cutset.get(0);
        for (V value : state.domain(variable)) {
            if (state.isConsistent(variable, value)) {
                State<V> branch = state.copy();
                branch.assign(variable, value);
                Optional<State<V>> solution = condition(branch, cutset.subList(1, cutset.size()));
                if (solution.isPresent()) {
                    return solution;
                }
            }
        }
        return Optional.empty();
    }
}
