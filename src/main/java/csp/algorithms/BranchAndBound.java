package csp.algorithms;

import csp.Objective;
import csp.OutOfBudgetException;
import csp.Problem;
import csp.State;
import csp.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the cheapest solution. It is a {@link Backtracker}'s search, which goes on after each solution.
 *
 * <pre>
 * search(state):
 *     if the state's bound is no less than the best cost so far, cut this branch
 *     else if the state is complete, it is the new best
 *     else search each branch, as the backtracker would
 * </pre>
 *
 * <pre>{@code
 * GraphColouring problem = new GraphColouring(Graph.random(20, 0.5, 1));
 * new BranchAndBound<>(new Backtracker<>(), problem.highestColour()).run(problem, 1_000_000);
 * }</pre>
 *
 * Working out a bound counts as one check.
 *
 * @param <V> the type of the values
 */
public record BranchAndBound<V>(Backtracker<V> search, Objective<V> objective) {
    /** Minimises from the problem's start, for at most this many assignments and checks. */
    public Best<V> run(Problem<V> problem, long budget) {
        return minimise(problem.start(budget));
    }

    /** The cheapest solution that keeps to what is assigned; if the budget runs out, the cheapest so far. */
    public Best<V> minimise(State<V> state) {
        Bounding bounding = new Bounding();
        boolean proved = true;
        try {
            new Backtracker<>(search.variableOrder(), search.valueOrder(), bounding).explore(state, solution -> {
                bounding.keep(solution);
                return true;
            });
        } catch (OutOfBudgetException e) {
            proved = false;
        }
        return new Best<>(bounding.best, bounding.costs, proved, state.work());
    }

    /** The search's own inference, to which a state that cannot beat the best so far is a dead end too. */
    private final class Bounding implements Inference<V> {
        private final Inference<V> inference = search.inference();
        private final List<Long> costs = new ArrayList<>();
        private Optional<State<V>> best = Optional.empty();

        void keep(State<V> solution) {
            long cost = objective.bound(solution);
            best = Optional.of(solution);
            costs.add(cost);
            solution.reportBest(cost);
        }

        @Override
        public boolean infer(State<V> state, Variable assigned) {
            // The first look may spare the deducing, and deducing may raise the bound.
            return mayBeatTheBest(state) && inference.infer(state, assigned) && mayBeatTheBest(state);
        }

        private boolean mayBeatTheBest(State<V> state) {
            if (state.isDeadEnd()) {
                return false;
            }
            if (costs.isEmpty()) {
                return true;
            }
            state.work().countCheck();
            long bound = objective.bound(state);
            if (bound < costs.get(costs.size() - 1)) {
                return true;
            }
            state.reportCut(bound);
            return false;
        }

        @Override
        public boolean prepare(State<V> state) {
            return inference.prepare(state);
        }

        @Override
        public boolean isWorthTrying(State<V> state, Variable variable, V value) {
            return inference.isWorthTrying(state, variable, value);
        }

        @Override
        public boolean leavesNoConflict() {
            return inference.leavesNoConflict();
        }
    }
}
