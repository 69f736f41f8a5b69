package csp.algorithms;

import csp.Arc;
import csp.State;
import csp.Variable;
import java.util.function.ToIntFunction;

/**
 * What a search deduces after each assignment. It may strike out any value that is in no solution.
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

    /** Deduces nothing. */
    static <V> Inference<V> none() {
        return (state, assigned) -> true;
    }

    /** Strikes out the values of its unassigned neighbours that conflict with the assignment, and looks no further. */
    static <V> Inference<V> forwardChecking() {
        return (state, assigned) -> {
            for (Arc<V> arc : state.problem().arcsInto(assigned)) {
                Variable neighbour = arc.variable();
                if (!state.isAssigned(neighbour)) {
                    ToIntFunction<V> conflicts = arc.constraint().conflicts(state, neighbour);
                    state.narrow(neighbour, state.domain(neighbour).keeping(value -> conflicts.applyAsInt(value) == 0));
                    if (state.domain(neighbour).isEmpty()) {
                        return false;
                    }
                }
            }
            return true;
        };
    }

    /** Maintaining arc consistency: AC-3 at the start, and after each assignment from the arcs into its variable. */
    static <V> Inference<V> mac() {
        return new Inference<>() {
            @Override
            public boolean prepare(State<V> state) {
                return ArcConsistency.establish(state);
            }

            @Override
            public boolean infer(State<V> state, Variable assigned) {
                return ArcConsistency.propagate(state, state.problem().arcsInto(assigned));
            }
        };
    }
}
