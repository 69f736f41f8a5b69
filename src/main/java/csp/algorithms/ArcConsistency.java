package csp.algorithms;

import csp.Arc;
import csp.State;
import java.util.Collection;
import java.util.Queue;

/**
 * AC-3, for constraints on any number of variables.
 *
 * <pre>
 * while an arc is waiting:
 *     take it, and strike out its variable's values that have no support
 *     if none is left, fail
 *     if any went, queue the other constraints' arcs into that variable, from unassigned ones
 * </pre>
 *
 * With c binary constraints and domains of d values it makes O(cd³) checks.
 */
public final class ArcConsistency {
    private ArcConsistency() {
    }

    /** Strikes out values until all have support in every constraint. Returns false as soon as a domain is empty. */
    public static <V> boolean establish(State<V> state) {
        return !state.isDeadEnd() && propagate(state, state.problem().arcs());
    }

    /** Does the same in a state where only these arcs can have lost support. */
    public static <V> boolean propagate(State<V> state, Collection<Arc<V>> arcs) {
        Queue<Arc<V>> queue = state.queueOf(arcs);
        while (!queue.isEmpty()) {
            Arc<V> arc = queue.remove();
            if (revise(state, arc)) {
                if (state.domain(arc.variable()).isEmpty()) {
                    return false;
                }
                for (Arc<V> affected : state.problem().arcsInto(arc.variable())) {
                    // The values that went supported nothing in this constraint, so its arcs need no new look.
                    if (affected.constraint() != arc.constraint() && !state.isAssigned(affected.variable())) {
                        queue.add(affected);
                    }
                }
            }
        }
        return true;
    }

    /** Strikes out the values of the arc's variable that have no support, and returns whether there were any. */
    public static <V> boolean revise(State<V> state, Arc<V> arc) {
        return state.keep(arc.variable(), arc.constraint().supported(state, arc.variable()));
    }
}
