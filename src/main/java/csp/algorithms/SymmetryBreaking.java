package csp.algorithms;

import csp.State;
import csp.Variable;

/** Another inference, with which a search tries only the first of the values that no variable has yet. */
record SymmetryBreaking<V>(Inference<V> inference) implements Inference<V> {
    @Override
    public boolean isWorthTrying(State<V> state, Variable variable, V value) {
        if (!inference.isWorthTrying(state, variable, value)) {
            return false;
        }
        return isInUse(state, value) || isFirstUnused(state, variable, value);
    }

    @Override
    public boolean prepare(State<V> state) {
        for (Variable variable : state.problem().variables()) {
            Variable first = state.problem().variables().get(0);
            if (!state.problem().domain(variable).equals(state.problem().domain(first))) {
                throw new IllegalArgumentException("Symmetry can be broken only if all variables have the same domain,"
                        + " and those of " + first + " and " + variable + " differ.");
            }
        }
        return inference.prepare(state);
    }

    @Override
    public boolean infer(State<V> state, Variable assigned) {
        return inference.infer(state, assigned);
    }

    @Override
    public boolean leavesNoConflict() {
        return inference.leavesNoConflict();
    }

    private boolean isFirstUnused(State<V> state, Variable variable, V value) {
        for (V other : state.domain(variable)) {
            if (!isInUse(state, other)) {
                return other.equals(value);
            }
        }
        return false;
    }

    private boolean isInUse(State<V> state, V value) {
        for (Variable variable : state.problem().variables()) {
            if (state.isAssigned(variable) && state.value(variable).equals(value)) {
                return true;
            }
        }
        return false;
    }
}
