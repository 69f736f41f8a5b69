package csp;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * No two variables may have the same key, which is usually just the value.
 *
 * <p>Think of the keys as seats. A value has support if all the other variables can be seated while its seat is kept
 * free. They are seated one by one, and one that finds its seats taken asks a sitter to move, who may ask another.
 * That is bipartite matching by augmenting paths, and it takes polynomial time.
 */
final class AllDifferent<V> implements Constraint<V> {
    private final List<Variable> scope;
    private final BiFunction<Variable, V, ?> key;

    AllDifferent(List<Variable> scope, BiFunction<Variable, V, ?> key) {
        this.scope = List.copyOf(scope);
        this.key = key;
    }

    @Override
    public List<Variable> scope() {
        return scope;
    }

    @Override
    public boolean allows(List<V> values) {
        return IntStream.range(0, scope.size()).mapToObj(index -> key.apply(scope.get(index), values.get(index)))
                .distinct().count() == scope.size();
    }

    @Override
    public Predicate<V> supported(State<V> state, Variable variable) {
        Map<Object, Variable> sitters = new HashMap<>();
        for (Variable other : scope) {
            if (other != variable && !seat(other, sitters, new HashSet<>(), state)) {
                return value -> false;
            }
        }
        return value -> vacate(key.apply(variable, value), sitters, new HashSet<>(), state);
    }

    @Override
    public ToIntFunction<V> conflicts(State<V> state, Variable variable) {
        Map<Object, Integer> uses = usesOfKeys(state);
        if (state.isAssigned(variable)) {
            uses.merge(keyOf(variable, state), -1, Integer::sum);
        }
        return value -> {
            state.work().countCheck();
            return uses.getOrDefault(key.apply(variable, value), 0);
        };
    }

    @Override
    public List<Variable> conflicted(State<V> state) {
        Map<Object, Integer> uses = usesOfKeys(state);
        return scope.stream().filter(each -> state.isAssigned(each) && uses.get(keyOf(each, state)) > 1).toList();
    }

    @Override
    public String toString() {
        return "all different " + scope;
    }

    /** Finds the variable a seat that has not been asked for yet. If there is none, nobody has moved. */
    private boolean seat(Variable variable, Map<Object, Variable> sitters, Set<Object> asked, State<V> state) {
        for (V value : state.domain(variable)) {
            Object seat = key.apply(variable, value);
            if (vacate(seat, sitters, asked, state)) {
                sitters.put(seat, variable);
                return true;
            }
        }
        return false;
    }

    /** Makes the seat free, if its sitter can move. */
    private boolean vacate(Object seat, Map<Object, Variable> sitters, Set<Object> asked, State<V> state) {
        state.work().countCheck();
        Variable sitter = sitters.get(seat);
        boolean free = asked.add(seat) && (sitter == null || seat(sitter, sitters, asked, state));
        if (free) {
            sitters.remove(seat);
        }
        return free;
    }

    private Map<Object, Integer> usesOfKeys(State<V> state) {
        Map<Object, Integer> uses = new HashMap<>();
        for (Variable variable : scope) {
            if (state.isAssigned(variable)) {
                state.work().countCheck();
                uses.merge(keyOf(variable, state), 1, Integer::sum);
            }
        }
        return uses;
    }

    private Object keyOf(Variable variable, State<V> state) {
        return key.apply(variable, state.value(variable));
    }
}
