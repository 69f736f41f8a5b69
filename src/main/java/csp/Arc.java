package csp;

import java.util.List;

/**
 * A constraint, seen from one of its variables. To <em>revise</em> an arc is to strike out each value of that variable
 * with which the constraint cannot be met.
 *
 * @param <V> the type of the values
 */
public record Arc<V>(Variable variable, Constraint<V> constraint) {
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
    public String toString() {
        return variable + " → " + (constraint.scope().size() == 2 ? other() : constraint);
    }
}
