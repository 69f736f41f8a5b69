package csp.algorithms;

import csp.Arc;
import csp.State;
import csp.Variable;
import java.util.List;

/** Strikes out each value of an unassigned variable as soon as it conflicts with the assigned ones. */
final class ForwardChecking<V> implements Inference<V> {
    @Override
    public boolean prepare(State<V> state) {
        return check(state, state.problem().arcs());
    }

    @Override
    public boolean infer(State<V> state, Variable assigned) {
        return check(state, state.problem().arcsInto(assigned));
    }

    @Override
    public boolean leavesNoConflict() {
        return true;
    }

    private boolean check(State<V> state, List<Arc<V>> arcs) {
        for (Arc<V> arc : arcs) {
            Variable variable = arc.variable();
            if (!state.isAssigned(variable) && state.keep(variable, arc.constraint().consistent(state, variable))
                    && state.domain(variable).isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
