package csp.algorithms;

import csp.Domain;
import csp.State;
import csp.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/**
 * Backtracking search, with a slot for each of its three decisions. Any slot takes a lambda of your own.
 *
 * <pre>
 * search(state):
 *     if the state is complete, it is a solution
 *     choose a variable                                      (variableOrder)
 *     for each of its values that is consistent so far:      (valueOrder)
 *         assign it in a copy of the state
 *         unless deducing shows a dead end, search the copy  (inference)
 * </pre>
 *
 * <pre>{@code
 * Backtracker<Integer> search =
 *         new Backtracker<>(VariableOrder.mrv(), ValueOrder.asGiven(), Inference.forwardChecking());
 * search.run(Queens.pairwise(8));              // a solution, and what it cost
 * search.count(Queens.pairwise(8).start());    // 92
 * }</pre>
 *
 * @param <V> the type of the values
 */
public record Backtracker<V>(VariableOrder<V> variableOrder, ValueOrder<V> valueOrder, Inference<V> inference)
        implements Algorithm<V> {
    /** Plain backtracking: variables and values as given, and no inference. */
    public Backtracker() {
        this(VariableOrder.first(), ValueOrder.asGiven(), Inference.none());
    }

    @Override
    public Optional<State<V>> solve(State<V> state) {
        return solutions(state, 1).stream().findFirst();
    }

    /** The solutions in the order in which it finds them, up to this many. */
    public List<State<V>> solutions(State<V> state, int limit) {
        List<State<V>> found = new ArrayList<>();
        if (limit > 0) {
            explore(state, solution -> {
                found.add(solution);
                return found.size() < limit;
            });
        }
        return found;
    }

    /** The number of solutions. What it cost is then in the state's {@link State#work}. */
    public long count(State<V> state) {
        AtomicLong count = new AtomicLong();
        explore(state, solution -> {
            count.incrementAndGet();
            return true;
        });
        return count.get();
    }

    /** Hands each solution to the test, until that returns false. */
    void explore(State<V> given, Predicate<State<V>> wantsMore) {
        State<V> state = given.copy();
        if (!state.isDeadEnd() && state.conflicted().isEmpty() && inference.prepare(state)) {
            search(state, wantsMore);
        }
    }

    /** Returns false once no more solutions are wanted. */
    private boolean search(State<V> state, Predicate<State<V>> wantsMore) {
        if (state.isComplete()) {
            // An inference may have assigned values too, which nothing has checked yet.
            boolean solved = inference.leavesNoConflict() || state.isSolution();
            return !solved || wantsMore.test(state);
        }
        // A heuristic may try values out, which a listener would take for steps of the search.
        Variable variable = state.quietly(() -> nextVariable(state));
        List<V> values = state.quietly(() -> orderedValues(state, variable));
        for (int index = 0; index < values.size(); index++) {
            if (shouldTry(state, variable, values.get(index))) {
                // After the last value nothing needs the state as it was, which saves a copy.
                State<V> branch = index < values.size() - 1 ? state.copy() : state;
                branch.assign(variable, values.get(index));
                if (inference.infer(branch, variable) && !search(branch, wantsMore)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean shouldTry(State<V> state, Variable variable, V value) {
        return inference.isWorthTrying(state, variable, value)
                && (inference.leavesNoConflict() || state.isConsistent(variable, value));
    }

    private Variable nextVariable(State<V> state) {
        Variable variable = variableOrder.next(state);
        if (variable == null || state.isAssigned(variable)) {
            throw new IllegalStateException("The variable order chose " + variable + ", and must choose one of the"
                    + " unassigned variables, " + state.unassigned() + ".");
        }
        return variable;
    }

    private List<V> orderedValues(State<V> state, Variable variable) {
        Domain<V> domain = state.domain(variable);
        List<V> values = valueOrder.values(state, variable);
        if (values != domain && (values == null || values.size() != domain.size() || !values.containsAll(domain))) {
            throw new IllegalStateException("The value order gave " + values + " for " + variable + ", and must give"
                    + " each of " + domain + " once.");
        }
        return values;
    }
}
