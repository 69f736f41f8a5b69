package csp;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A constraint on two variables. It makes the same checks as the default methods, without a list for each. */
final class Binary<V> implements Constraint<V> {
    private final String name;
    private final Variable first;
    private final Variable second;
    private final BiPredicate<V, V> test;

    Binary(String name, Variable first, Variable second, BiPredicate<V, V> test) {
        this.name = name;
        this.first = first;
        this.second = second;
        this.test = test;
    }

    @Override
    public List<Variable> scope() {
        return List.of(first, second);
    }

    @Override
    public boolean allows(List<V> values) {
        return test.test(values.get(0), values.get(1));
    }

    @Override
    public Predicate<V> supported(State<V> state, Variable variable) {
        Domain<V> theirs = state.domain(otherThan(variable));
        return mine -> {
            for (int index = 0; index < theirs.size(); index++) {
                if (check(state, variable, mine, theirs.get(index))) {
                    return true;
                }
            }
            return false;
        };
    }

    @Override
    public ToIntFunction<V> conflicts(State<V> state, Variable variable) {
        Predicate<V> consistent = consistent(state, variable);
        return mine -> consistent.test(mine) ? 0 : 1;
    }

    @Override
    public Predicate<V> consistent(State<V> state, Variable variable) {
        if (!state.isAssigned(otherThan(variable))) {
            return mine -> true;
        }
        V their = state.value(otherThan(variable));
        return mine -> check(state, variable, mine, their);
    }

    @Override
    public String toString() {
        return name;
    }

    private Variable otherThan(Variable variable) {
        return variable == first ? second : first;
    }

    private boolean check(State<V> state, Variable variable, V mine, V their) {
        state.work().countCheck();
        return variable == first ? test.test(mine, their) : test.test(their, mine);
    }
}
