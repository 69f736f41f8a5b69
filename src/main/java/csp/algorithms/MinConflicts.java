package csp.algorithms;

import csp.State;
import csp.Variable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Local search. It may miss a solution, and can never show that there is none.
 *
 * <pre>
 * give each variable in turn a value with the fewest conflicts
 * while there is a conflict:
 *     pick a conflicted variable at random, and give it a value with the fewest conflicts
 * </pre>
 *
 * @param <V> the type of the values
 * @param maxRepairs how many times it picks a variable before it gives up
 * @param seed decides its random choices, ties among them
 */
public record MinConflicts<V>(int maxRepairs, long seed) implements Algorithm<V> {
    @Override
    public Optional<State<V>> solve(State<V> given) {
        State<V> state = given.copy();
        Set<Variable> free = Set.copyOf(state.unassigned());
        if (state.isDeadEnd()) {
            return Optional.empty();
        }
        Random random = new Random(seed);
        state.unassigned().forEach(variable -> assignBest(state, variable, random));
        for (int repairs = 0; repairs < maxRepairs; repairs++) {
            List<Variable> conflicted = state.conflicted().stream().filter(free::contains).toList();
            if (conflicted.isEmpty()) {
                break;
            }
            assignBest(state, anyOf(conflicted, random), random);
        }
        return Optional.of(state).filter(State::isSolution);
    }

    private void assignBest(State<V> state, Variable variable, Random random) {
        state.assign(variable, leastConflicting(state, variable, random));
    }

    static <V> V leastConflicting(State<V> state, Variable variable, Random random) {
        Map<V, Integer> conflicts = state.conflicts(variable);
        int fewest = Collections.min(conflicts.values());
        List<V> best = conflicts.keySet().stream().filter(value -> conflicts.get(value) == fewest).toList();
        return anyOf(best, random);
    }

    private static <T> T anyOf(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
