package csp;

import java.util.List;

/**
 * A constraint, seen from one of its variables. To <em>revise</em> an arc is to strike out each value of that variable
 * with which the constraint cannot be met. A {@link Problem} makes its own arcs.
 *
 * @param <V> the type of the values
 */
public final class Arc<V> {
    private final Variable variable;
    private final Constraint<V> constraint;
    private final int index;

    Arc(Variable variable, Constraint<V> constraint, int index) {
        this.variable = variable;
        this.constraint = constraint;
        this.index = index;
    }

    /** The variable that may lose values. */
    public Variable variable() {
        return variable;
    }

    /** The constraint in which its values need support. */
    public Constraint<V> constraint() {
        return constraint;
    }

    /** The second variable of a binary constraint. */
    public Variable other() {
        List<Variable> scope = constraint.scope();
        if (scope.size() != 2) {
            throw new IllegalStateException("Only a binary constraint has one other variable, and " + constraint
                    + " is on " + scope + ".");
        }
        return scope.get(scope.get(0) == variable ? 1 : 0);
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    /** The same in every run, as {@linkplain Variable#hashCode a variable's} is. */
    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return variable + " → " + (constraint.scope().size() == 2 ? other() : constraint);
    }

    /** Its place among the arcs of its problem. */
    int indexIn(Problem<V> problem) {
        variable.indexIn(problem);
        return index;
    }
}
