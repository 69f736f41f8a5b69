package csp;

import java.util.List;
import java.util.function.BiPredicate;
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
    public Domain<V> supported(State<V> state, Variable variable) {
        Domain<V> theirs = state.domain(otherThan(variable));
        return state.domain(variable).keeping(mine -> {
            for (V their : theirs) {
                if (check(state, variable, mine, their)) {
                    return true;
                }
            }
            return false;
        });
    }

    @Override
    public ToIntFunction<V> conflicts(State<V> state, Variable variable) {
        if (!state.isAssigned(otherThan(variable))) {
            return mine -> 0;
        }
        V their = state.value(otherThan(variable));
        return mine -> check(state, variable, mine, their) ? 0 : 1;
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
