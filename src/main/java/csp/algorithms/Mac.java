package csp.algorithms;

import csp.State;
import csp.Variable;

/** Maintaining arc consistency. After an assignment, only the arcs into its variable can have lost support. */
final class Mac<V> implements Inference<V> {
    @Override
    public boolean prepare(State<V> state) {
        return ArcConsistency.establish(state);
    }

    @Override
    public boolean infer(State<V> state, Variable assigned) {
        return ArcConsistency.propagate(state, state.problem().arcsInto(assigned));
    }

    @Override
    public boolean leavesNoConflict() {
        return true;
    }
}
