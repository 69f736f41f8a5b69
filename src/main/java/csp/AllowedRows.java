package csp;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A constraint that is a table of all that it allows. A value has support if it is in a row that is still possible. */
final class AllowedRows<V> implements Constraint<V> {
    private final List<Variable> scope;
    private final Set<List<V>> rows = new LinkedHashSet<>();

    AllowedRows(List<Variable> scope, Collection<List<V>> rows) {
        this.scope = List.copyOf(scope);
        for (List<V> row : rows) {
            if (row.size() != scope.size()) {
                throw new IllegalArgumentException("The row " + row + " needs one value for each of " + scope + ".");
            }
            this.rows.add(List.copyOf(row));
        }
    }

    @Override
    public List<Variable> scope() {
        return scope;
    }

    @Override
    public boolean allows(List<V> values) {
        return rows.contains(values);
    }

    @Override
    public Predicate<V> supported(State<V> state, Variable variable) {
        Set<V> supported = new HashSet<>();
        for (List<V> row : rows) {
            state.work().countCheck();
            if (IntStream.range(0, row.size()).allMatch(at -> state.domain(scope.get(at)).contains(row.get(at)))) {
                supported.add(row.get(scope.indexOf(variable)));
            }
        }
        return supported::contains;
    }

    @Override
    public String toString() {
        return scope + " is one of " + rows;
    }
}
