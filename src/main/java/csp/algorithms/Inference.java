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

    /** Whether a search should try this value for the variable that it has chosen. By default it tries them all. */
    default boolean isWorthTrying(State<V> state, Variable variable, V value) {
        return true;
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

    /**
     * Deduces as the other does, and of the values that no variable has yet tries only the first. This is for values
     * that are mere names, as colours are: swapping two of them throughout a solution must give another solution. A
     * search then finds just one of each such family, so an objective must not prefer a later value to an earlier one.
     */
    static <V> Inference<V> breakingSymmetry(Inference<V> other) {
        return new SymmetryBreaking<>(other);
    }
}
