package csp;

import java.util.Collection;

/**
 * Is told what is done to a state and to its copies, by any algorithm. Replays are made this way.
 *
 * @param <V> the type of the values
 */
public interface Listener<V> {
    /** The variable has been given a value. */
    default void assigned(State<V> state, Variable variable) {
    }

    /** The variable's value has been taken back. */
    default void unassigned(State<V> state, Variable variable) {
    }

    /** The variable has lost values of this domain, which it had before. */
    default void struckOut(State<V> state, Variable variable, Domain<V> before) {
    }

    /** The arc has been taken from a {@linkplain State#queueOf queue}, in which the others are still waiting. */
    default void tookArc(State<V> state, Arc<V> arc, Collection<Arc<V>> waiting) {
    }

    /** The state is a solution that costs less than any before it. */
    default void foundBest(State<V> state, long cost) {
    }

    /** The search goes no deeper from this state, since its bound is no less than the best cost so far. */
    default void cut(State<V> state, long bound) {
    }
}
