package csp.algorithms;

import csp.Arc;
import csp.State;
import csp.Variable;
import java.util.ArrayList;
import java.util.List;

/** Maintaining arc consistency. After an assignment, only its unassigned neighbours can have lost support. */
final class Mac<V> implements Inference<V> {
    @Override
    public boolean prepare(State<V> state) {
        return ArcConsistency.establish(state);
    }

    @Override
    public boolean infer(State<V> state, Variable assigned) {
        List<Arc<V>> arcs = new ArrayList<>(state.problem().arcsInto(assigned));
        arcs.removeIf(arc -> state.isAssigned(arc.variable()));
        return ArcConsistency.propagate(state, arcs);
    }

    @Override
    public boolean leavesNoConflict() {
        return true;
    }
}
