package csp;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * How far the solving of a problem has got: the values that are assigned, and those that are left in each domain. It
 * does not enforce the constraints. To try something out, change a {@link #copy}.
 *
 * <p>A state and its copies share one count of {@link Work}. Whatever adds to it throws {@link OutOfBudgetException}
 * once the budget is used up, and {@link java.util.concurrent.CancellationException} once the thread is interrupted.
 *
 * @param <V> the type of the values
 */
public final class State<V> {
    private final Problem<V> problem;
    private final ArrayList<Domain<V>> domains;
    /** Null for a variable that is not assigned. */
    private final ArrayList<Choice<V>> choices;
    private final Work work;
    private Listener<V> listener;

    /** An assigned value, and the domain from which it was chosen. */
    private record Choice<V>(V value, Domain<V> among) { }

    State(Problem<V> problem, List<Domain<V>> domains, Work work, Listener<V> listener) {
        this(problem, domains, Collections.nCopies(domains.size(), null), work, listener);
    }

    private State(Problem<V> problem, List<Domain<V>> domains, List<Choice<V>> choices, Work work,
            Listener<V> listener) {
        this.problem = problem;
        this.domains = new ArrayList<>(domains);
        this.choices = new ArrayList<>(choices);
        this.work = work;
        this.listener = listener;
    }

    /** The problem that is being solved. */
    public Problem<V> problem() {
        return problem;
    }

    /** The work that has been done on this state, the one that it was copied from, and all their copies. */
    public Work work() {
        return work;
    }

    /** A state that is like this one, and can be changed without changing this one. */
    public State<V> copy() {
        return new State<>(problem, domains, choices, work, listener);
    }

    /** A copy with one more variable assigned, for thinking ahead. That is no assignment, and no listener is told. */
    public State<V> supposing(Variable variable, V value) {
        State<V> trial = new State<>(problem, domains, choices, work, new Listener<>() { });
        trial.choose(variable, value);
        return trial;
    }

    /**
     * Runs code that only thinks ahead, such as a heuristic, and returns its result. No listener is told what it does
     * to this state, or to the copies that it makes.
     */
    public <T> T quietly(Supplier<T> thinking) {
        Listener<V> silenced = listener;
        listener = new Listener<>() { };
        try {
            return thinking.get();
        } finally {
            listener = silenced;
        }
    }

    /** The values that the variable has left. An assigned variable has just its own. */
    public Domain<V> domain(Variable variable) {
        return domains.get(indexOf(variable));
    }

    /** Whether the variable has been given a value. Having only one left is not enough. */
    public boolean isAssigned(Variable variable) {
        return choices.get(indexOf(variable)) != null;
    }

    /** The value of an assigned variable. */
    public V value(Variable variable) {
        if (!isAssigned(variable)) {
            throw new IllegalStateException(variable + " has no value, since it is not assigned.");
        }
        return choices.get(variable.index()).value();
    }

    /** The variables that are not assigned, in the problem's order. The list is the caller's own. */
    public List<Variable> unassigned() {
        List<Variable> all = problem.variables();
        List<Variable> open = new ArrayList<>(choices.size());
        for (int index = 0; index < choices.size(); index++) {
            if (choices.get(index) == null) {
                open.add(all.get(index));
            }
        }
        return open;
    }

    /** Whether every variable is assigned. */
    public boolean isComplete() {
        return !choices.contains(null);
    }

    /** Whether some variable has no value left. */
    public boolean isDeadEnd() {
        return domains.stream().anyMatch(List::isEmpty);
    }

    /** Whether it is complete and meets every constraint. This is for judging an answer, so it counts no checks. */
    public boolean isSolution() {
        return isComplete() && problem.constraints().stream()
                .allMatch(constraint -> constraint.allows(constraint.scope().stream().map(this::value).toList()));
    }

    /** Gives the variable a value of its domain. One that is assigned already may have any that it could have had. */
    public void assign(Variable variable, V value) {
        work.countAssignment();
        choose(variable, value);
        listener.assigned(this, variable);
    }

    /** Takes back any value of the variable, and gives it the domain that it had before. No other domain changes. */
    public void unassign(Variable variable) {
        if (isAssigned(variable)) {
            domains.set(variable.index(), options(variable));
            choices.set(variable.index(), null);
            listener.unassigned(this, variable);
        }
    }

    /** Strikes the value out of the variable's domain, and returns whether it was there. */
    public boolean remove(Variable variable, V value) {
        return keep(variable, each -> !each.equals(value));
    }

    /** Strikes out the variable's values that fail the test, and returns whether there were any. */
    public boolean keep(Variable variable, Predicate<V> test) {
        Domain<V> before = domain(variable);
        Domain<V> after = before.keeping(test);
        if (after == before) {
            return false;
        }
        domains.set(variable.index(), after);
        listener.struckOut(this, variable, before);
        return true;
    }

    /** Makes one check: whether the constraint allows these values for its scope. */
    public boolean allows(Constraint<V> constraint, List<V> values) {
        work.countCheck();
        return constraint.allows(values);
    }

    /** Makes one check of a binary constraint, with one value for the arc's variable and one for the other. */
    public boolean allows(Arc<V> arc, V mine, V theirs) {
        boolean mineIsFirst = arc.other() == arc.constraint().scope().get(1);
        return allows(arc.constraint(), mineIsFirst ? List.of(mine, theirs) : List.of(theirs, mine));
    }

    /** Whether the variable could have this value with no conflict with the others that are assigned. */
    public boolean isConsistent(Variable variable, V value) {
        for (Constraint<V> constraint : problem.constraintsOn(variable)) {
            if (!constraint.consistent(this, variable).test(value)) {
                return false;
            }
        }
        return true;
    }

    /** For each value that the variable could be assigned, how many conflicts it would have with the assigned ones. */
    public Map<V, Integer> conflicts(Variable variable) {
        List<ToIntFunction<V>> counters = problem.constraintsOn(variable).stream()
                .map(constraint -> constraint.conflicts(this, variable)).toList();
        Map<V, Integer> conflicts = new LinkedHashMap<>();
        for (V value : options(variable)) {
            conflicts.put(value, counters.stream().mapToInt(counter -> counter.applyAsInt(value)).sum());
        }
        return conflicts;
    }

    /** The assigned variables that have a conflict. */
    public List<Variable> conflicted() {
        return problem.constraints().stream().flatMap(each -> each.conflicted(this).stream()).distinct().toList();
    }

    /** A queue that starts with these arcs and holds no arc twice. A replay shows it, and each arc that is taken. */
    public Queue<Arc<V>> queueOf(Collection<Arc<V>> arcs) {
        Queue<Arc<V>> queue = new ArcQueue<>(this, listener);
        queue.addAll(arcs);
        return queue;
    }

    /** Tells the listener, and so a replay, that this is the cheapest solution so far. */
    public void reportBest(long cost) {
        listener.foundBest(this, cost);
    }

    /** Tells the listener, and so a replay, that this bound keeps the search from going deeper here. */
    public void reportCut(long bound) {
        listener.cut(this, bound);
    }

    /** Each variable's value or domain: {@code A = 1, B ∈ {2, 3}}. */
    @Override
    public String toString() {
        return problem.variables().stream().limit(domains.size())
                .map(each -> isAssigned(each) ? each + " = " + value(each) : each + " ∈ " + domain(each))
                .collect(Collectors.joining(", "));
    }

    private void choose(Variable variable, V value) {
        Domain<V> options = options(variable);
        if (!options.contains(value)) {
            throw new IllegalArgumentException(variable + " cannot be " + value + ": its domain is " + options + ".");
        }
        choices.set(variable.index(), new Choice<>(value, options));
        domains.set(variable.index(), options.size() == 1 ? options : Domain.just(value));
    }

    private Domain<V> options(Variable variable) {
        return isAssigned(variable) ? choices.get(variable.index()).among() : domain(variable);
    }

    private int indexOf(Variable variable) {
        if (variable.indexIn(problem) >= domains.size()) {
            throw new IllegalArgumentException(variable + " was added to the problem after this state was started.");
        }
        return variable.index();
    }
}
