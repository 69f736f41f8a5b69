package csp.algorithms;

import csp.State;
import csp.Variable;

/**
 * What a search deduces after each assignment. It may strike out any value that is in no solution, and assign a
 * variable that has just one left.
 *
 * @param <V> the type of the values
 */
@FunctionalInterface
public interface Inference<V> {
    /** Strikes out values now that this variable is assigned. Returns false if it finds that there is no solution. */
    boolean infer(State<V> state, Variable assigned);

    /** Does the same once, before the first assignment. By default it does nothing. */
    default boolean prepare(State<V> state) {
        return true;
    }

    /** Whether it leaves no value that conflicts with the assigned ones, so that a search need not check that again. */
    default boolean leavesNoConflict() {
        return false;
    }

    /** Deduces nothing. */
    static <V> Inference<V> none() {
        return (state, assigned) -> true;
    }

    /** Strikes out the values of its unassigned neighbours that conflict with the assignment, and looks no further. */
    static <V> Inference<V> forwardChecking() {
        return new ForwardChecking<>();
    }

    /** Maintaining arc consistency: AC-3 at the start, and after each assignment from the arcs into its variable. */
    static <V> Inference<V> mac() {
        return new Mac<>();
    }
}
