package sudoku.kernel.scene;

import csp.Arc;
import csp.Domain;
import csp.Listener;
import csp.Problem;
import csp.State;
import csp.Variable;
import csp.Work;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Films what any algorithm does to a state and its copies.
 *
 * @param <V> the type of the values
 */
public final class Recorder<V> implements Listener<V> {
    private static final int MOST_LISTED = 8;

    private final Optional<Scene> scene;
    private final Film film = new Film();
    private final State<V> start;
    /** The state that was last worked on, and how it stood then. */
    private State<V> latest;
    private Moment filmed;
    private Optional<Arc<?>> arc = Optional.empty();
    private String queue = "";
    private long steps;
    private boolean paused;

    /** Starts a film of this problem. */
    public Recorder(Problem<V> problem) {
        scene = Scene.of(problem);
        start = problem.start(Work.UNLIMITED, this);
        latest = start;
        film("Before the first step.", Moment.of(start));
    }

    /** The state to give to the algorithm. */
    public State<V> start() {
        return start;
    }

    /** The state that the algorithm last worked on. */
    public State<V> latest() {
        return latest;
    }

    /** Ends the film. If it was full before the run was over, it skips to the end. */
    public Film finish() {
        if (steps >= film.frames().size()) {
            queue = "";
            film("The end. Only the first " + (film.frames().size() - 1) + " steps are kept one by one.",
                    Moment.of(latest));
        }
        return film;
    }

    /** How the latest state stands, and what the run has cost. */
    public String summary() {
        List<Variable> variables = latest.problem().variables();
        long open = variables.stream().filter(variable -> latest.domain(variable).size() > 1).count();
        int conflicted = Moment.of(latest).conflicted().size();
        return variables.stream().filter(variable -> latest.domain(variable).isEmpty()).findFirst()
                .map(variable -> variable + " has no value left")
                .orElse(conflicted > 0 ? "Variables in conflict: " + conflicted : latest.isComplete() ? "Solved"
                        : open == 0 ? "Each variable has one value left" : "Variables still open: " + open)
                + ". That took " + latest.work() + ".";
    }

    @Override
    public void assigned(State<V> state, Variable variable) {
        endRevising();
        boolean isAnotherBranch = state != latest;
        if (isAnotherBranch && !film.isFull()) {
            noteAnyBacktracking(state, variable);
        }
        step(state, () -> filmed.state().isAssigned(variable)
                ? "Change " + variable + " from " + filmed.state().value(variable) + " to " + state.value(variable) + "."
                : "Assign " + variable + " = " + state.value(variable) + ".",
                () -> Moment.of(state).changing(variable, List.of()));
    }

    @Override
    public void unassigned(State<V> state, Variable variable) {
        if (!paused) {
            endRevising();
            step(state, () -> "Backtrack: take back " + variable + "'s value.",
                    () -> Moment.of(state).changing(variable, List.of()));
        }
    }

    @Override
    public void struckOut(State<V> state, Variable variable, Domain<V> before) {
        List<V> values = before.keeping(value -> !state.domain(variable).contains(value));
        step(state, () -> "Strike " + listed(values) + " out of " + variable
                + (state.domain(variable).isEmpty() ? ". No value is left: a dead end." : "."),
                () -> Moment.of(state).changing(variable, values).revising(arc));
    }

    @Override
    public void tookArc(State<V> state, Arc<V> taken, Collection<Arc<V>> waiting) {
        if (!film.isFull()) {
            arc = Optional.of(taken);
            queue = waiting.isEmpty() ? "The queue is empty." : "In the queue: " + listed(waiting) + ".";
        }
        step(state, () -> "Revise " + taken + (taken.constraint().scope().size() == 2
                ? ", for " + taken.constraint() : "") + ".", () -> Moment.of(state).revising(arc));
    }

    /** A search that copies its states takes nothing back: it just goes on with an earlier one. */
    private void noteAnyBacktracking(State<V> state, Variable assigned) {
        State<V> before = state.copy();
        paused = true;
        before.unassign(assigned);
        paused = false;
        List<String> undone = state.problem().variables().stream()
                .filter(variable -> filmed.state().isAssigned(variable) && !before.isAssigned(variable))
                .map(variable -> variable + " = " + filmed.state().value(variable)).toList();
        if (!undone.isEmpty()) {
            step(before, () -> "Backtrack: take back " + listed(undone) + ".", () -> Moment.of(before));
        }
    }

    private void endRevising() {
        arc = Optional.empty();
        queue = "";
    }

    private void step(State<V> state, Supplier<String> caption, Supplier<Moment> moment) {
        steps++;
        latest = state;
        if (!film.isFull()) {
            film(caption.get(), moment.get());
        }
    }

    private void film(String caption, Moment moment) {
        filmed = moment;
        film.add(steps, caption, queue, moment.settled(), scene.map(each -> each.parts(moment)).orElse(List.of()));
    }

    private static String listed(Collection<?> items) {
        return items.stream().limit(MOST_LISTED).map(String::valueOf).collect(Collectors.joining(", "))
                + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
    }
}
