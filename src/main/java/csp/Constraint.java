package csp;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * A rule on the values of some variables. It needs only a scope and a test; the other methods work everything out from
 * those, and a constraint that knows a quicker way overrides them. Its {@code toString} is its name in pictures.
 *
 * @param <V> the type of the values
 */
public interface Constraint<V> {
    /** The variables that it is on, each once. */
    List<Variable> scope();

    /** Whether these values, one for each variable of the scope, meet it. */
    boolean allows(List<V> values);

    /**
     * Tells, for any value of the variable, whether it has <em>support</em>: the others of the scope have values left
     * with which the constraint is met. By default this tries their combinations, of which there are exponentially
     * many.
     */
    default Predicate<V> supported(State<V> state, Variable variable) {
        boolean hopeless = scope().stream().map(state::domain).anyMatch(List::isEmpty);
        return value -> !hopeless && canComplete(new ArrayList<>(), state, variable, value);
    }

    /**
     * Tells, for any value of the variable, how many conflicts it would have with the other variables as they are
     * assigned now. By default that is 0 until they all are, and then 1 if the constraint is not met.
     */
    default ToIntFunction<V> conflicts(State<V> state, Variable variable) {
        if (!scope().stream().allMatch(other -> other == variable || state.isAssigned(other))) {
            return value -> 0;
        }
        return value -> state.allows(this,
                scope().stream().map(other -> other == variable ? value : state.value(other)).toList()) ? 0 : 1;
    }

    /** Tells, for any value of the variable, whether it would have no {@linkplain #conflicts conflict}. */
    default Predicate<V> consistent(State<V> state, Variable variable) {
        ToIntFunction<V> conflicts = conflicts(state, variable);
        return value -> conflicts.applyAsInt(value) == 0;
    }

    /** The assigned variables of the scope that have a conflict here. */
    default List<Variable> conflicted(State<V> state) {
        boolean broken = scope().stream().allMatch(state::isAssigned)
                && !state.allows(this, scope().stream().map(state::value).toList());
        return broken ? scope() : List.of();
    }

    /** A constraint on any number of variables. The test gets their values in the order of the scope. */
    static <V> Constraint<V> of(String name, List<Variable> scope, Predicate<List<V>> test) {
        return new Relation<>(name, scope, test);
    }

    /** A binary constraint. */
    static <V> Constraint<V> of(String name, Variable first, Variable second, BiPredicate<V, V> test) {
        return new Binary<>(name, first, second, test);
    }

    /** The two values must differ. */
    static <V> Constraint<V> notEqual(Variable first, Variable second) {
        return of(first + " ≠ " + second, first, second, (a, b) -> !a.equals(b));
    }

    /** No two of the values may be equal. Revising this finds more than revising each pair would. */
    static <V> Constraint<V> allDifferent(List<Variable> scope) {
        return allDifferent(scope, (variable, value) -> value);
    }

    /** No two of the variables may have the same key. A queen's key might be her diagonal. */
    static <V> Constraint<V> allDifferent(List<Variable> scope, BiFunction<Variable, V, ?> key) {
        return new AllDifferent<>(scope, key);
    }

    /** The values, of at most 200 variables, must add up to the total. */
    static Constraint<Integer> sum(List<Variable> scope, long total) {
        return sum(scope, Collections.nCopies(scope.size(), 1), total);
    }

    /** The values, each multiplied by its weight, must add up to the total. */
    static Constraint<Integer> sum(List<Variable> scope, List<Integer> weights, long total) {
        return new Sum(scope, weights, total);
    }

    /** The values must be one of these rows. */
    static <V> Constraint<V> table(List<Variable> scope, Collection<List<V>> rows) {
        return new AllowedRows<>(scope, rows);
    }

    /** Whether the values that are chosen for the start of the scope can be made up to a list that is allowed. */
    private boolean canComplete(List<V> chosen, State<V> state, Variable fixed, V value) {
        if (chosen.size() == scope().size()) {
            return state.allows(this, List.copyOf(chosen));
        }
        Variable next = scope().get(chosen.size());
        for (V choice : next == fixed ? List.of(value) : state.domain(next)) {
            chosen.add(choice);
            if (canComplete(chosen, state, fixed, value)) {
                return true;
            }
            chosen.remove(chosen.size() - 1);
        }
        return false;
    }
}
