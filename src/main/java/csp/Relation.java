package csp;

import java.util.List;
import java.util.function.Predicate;

/** A constraint of which only the test is known. */
final class Relation<V> implements Constraint<V> {
    private final String name;
    private final List<Variable> scope;
    private final Predicate<List<V>> test;

    Relation(String name, List<Variable> scope, Predicate<List<V>> test) {
        this.name = name;
        this.scope = List.copyOf(scope);
        this.test = test;
    }

    @Override
    public List<Variable> scope() {
        return scope;
    }

    @Override
    public boolean allows(List<V> values) {
        return test.test(values);
    }

    @Override
    public String toString() {
        return name;
    }
}
