package csp.algorithms;

import csp.State;
import csp.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Solves a problem whose constraint graph has no cycle, and never takes a value back. Assigned variables do not count
 * as part of the graph.
 *
 * <pre>
 * list the variables so that each comes after its parent
 * from the last to the first: strike out each value of the parent that no value of the child goes with
 * from the first to the last: assign any value that is consistent
 * </pre>
 *
 * With n variables of d values it makes O(nd²) checks, if none has more than a few neighbours.
 *
 * @param <V> the type of the values
 */
public record TreeSolver<V>() implements Algorithm<V> {
    /**
     * {@inheritDoc}
     *
     * @throws IllegalArgumentException if the graph has a cycle
     */
    @Override
    public Optional<State<V>> solve(State<V> given) {
        if (given.isDeadEnd()) {
            return Optional.empty();
        }
        State<V> state = given.copy();
        Map<Variable, Variable> parents = new HashMap<>();
        List<Variable> order = new ArrayList<>();
        for (Variable root : state.unassigned()) {
            if (!parents.containsKey(root)) {
                listFrom(root, root, state, parents, order);
            }
        }
        for (int index = order.size() - 1; index >= 0; index--) {
            Variable child = order.get(index);
            Variable parent = parents.get(child);
            if (parent != child) {
                state.keep(parent, value -> firstConsistent(state.supposing(parent, value), child).isPresent());
            }
        }
        for (Variable variable : order) {
            Optional<V> value = firstConsistent(state, variable);
            if (value.isEmpty()) {
                return Optional.empty();
            }
            state.assign(variable, value.get());
        }
        return Optional.of(state).filter(State::isSolution);
    }

    /** Lists the variable and all that hangs from it. A root is its own parent. */
    private void listFrom(Variable variable, Variable parent, State<V> state, Map<Variable, Variable> parents,
            List<Variable> order) {
        if (parents.put(variable, parent) != null) {
            throw new IllegalArgumentException("The constraint graph has a cycle through " + variable + " and "
                    + parent + ", so it is not a tree. CutsetConditioning solves such problems.");
        }
        order.add(variable);
        for (Variable neighbour : state.problem().neighbours(variable)) {
            if (neighbour != parent && !state.isAssigned(neighbour)) {
                listFrom(neighbour, variable, state, parents, order);
            }
        }
    }

    private Optional<V> firstConsistent(State<V> state, Variable variable) {
        return state.domain(variable).stream().filter(value -> state.isConsistent(variable, value)).findFirst();
    }
}
