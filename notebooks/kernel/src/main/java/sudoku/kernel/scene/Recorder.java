package sudoku.kernel.scene;

import csp.Arc;
import csp.Domain;
import csp.Listener;
import csp.Problem;
import csp.State;
import csp.Variable;
import csp.Work;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Films what any algorithm does to a state and its copies.
 *
 * @param <V> the type of the values
 */
public final class Recorder<V> implements Listener<V> {
    private static final int MOST_SHOTS = 3_000;
    private static final int MOST_LISTED = 8;

    private final List<Shot<V>> shots = new ArrayList<>();
    private final State<V> start;
    private State<V> latest;
    private Optional<Arc<?>> arc = Optional.empty();
    private String queue = "";
    private long steps;
    private boolean paused;

    /** A step, to be drawn once the run is over. Drawing it at once would eat up the run's time. */
    private record Shot<V>(String caption, String queue, State<V> state, Optional<Arc<?>> arc,
            UnaryOperator<Moment> marks) { }

    /** Starts a film of this problem. */
    public Recorder(Problem<V> problem) {
        start = problem.start(Work.UNLIMITED, this);
        latest = start;
        shots.add(new Shot<>("Before the first step.", "", start.copy(), arc, moment -> moment));
    }

    /** The state to give to the algorithm. */
    public State<V> start() {
        return start;
    }

    /** The state that the algorithm last worked on. */
    public State<V> latest() {
        return latest;
    }

    /** The film. If it has no room for all the steps, it skips from the last that fits to the end. */
    public Film film() {
        Film film = new Film(Scene.of(start.problem()));
        int number = 0;
        for (; number < shots.size() && !film.isFull(); number++) {
            Shot<V> shot = shots.get(number);
            film.add(number, shot.caption(), shot.queue(),
                    shot.marks().apply(Moment.of(shot.state()).revising(shot.arc())));
        }
        if (number <= steps) {
            film.add(steps, "The end. Only the first " + (number - 1) + " steps are kept one by one.", "",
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
        if (state != latest && shots.size() < MOST_SHOTS) {
            noteAnyBacktracking(state, variable);
        }
        step(state, () -> lastShown().isAssigned(variable) ? onAChange(variable, state.value(variable))
                : "Assign " + variable + " = " + state.value(variable) + ".",
                moment -> moment.changing(variable, List.of()));
    }

    @Override
    public void unassigned(State<V> state, Variable variable) {
        if (!paused) {
            endRevising();
            step(state, () -> "Backtrack: take back " + variable + "'s value.",
                    moment -> moment.changing(variable, List.of()));
        }
    }

    @Override
    public void struckOut(State<V> state, Variable variable, Domain<V> before) {
        List<V> values = before.keeping(value -> !state.domain(variable).contains(value));
        step(state, () -> "Strike " + listed(values) + " out of " + variable
                + (state.domain(variable).isEmpty() ? ". No value is left: a dead end." : "."),
                moment -> moment.changing(variable, values));
    }

    @Override
    public void tookArc(State<V> state, Arc<V> taken, Collection<Arc<V>> waiting) {
        if (shots.size() < MOST_SHOTS) {
            arc = Optional.of(taken);
            queue = waiting.isEmpty() ? "The queue is empty." : "In the queue: " + listed(waiting) + ".";
        }
        step(state, () -> "Revise " + taken + (taken.constraint().scope().size() == 2
                ? ", for " + taken.constraint() : "") + ".", moment -> moment);
    }

    /** A search that copies its states takes nothing back: it just goes on with an earlier one. */
    private void noteAnyBacktracking(State<V> state, Variable assigned) {
        State<V> before = state.copy();
        paused = true;
        before.unassign(assigned);
        paused = false;
        List<String> undone = state.problem().variables().stream()
                .filter(variable -> lastShown().isAssigned(variable) && !before.isAssigned(variable))
                .map(variable -> variable + " = " + lastShown().value(variable)).toList();
        if (!undone.isEmpty()) {
            step(before, () -> "Backtrack: take back " + listed(undone) + ".", moment -> moment);
        }
    }

    private String onAChange(Variable variable, V value) {
        V old = lastShown().value(variable);
        return old.equals(value) ? variable + " stays at " + value + "."
                : "Change " + variable + " from " + old + " to " + value + ".";
    }

    private State<V> lastShown() {
        return shots.get(shots.size() - 1).state();
    }

    private void endRevising() {
        arc = Optional.empty();
        queue = "";
    }

    private void step(State<V> state, Supplier<String> caption, UnaryOperator<Moment> marks) {
        steps++;
        latest = state;
        if (shots.size() < MOST_SHOTS) {
            shots.add(new Shot<>(caption.get(), queue, state.copy(), arc, marks));
        }
    }

    private static String listed(Collection<?> items) {
        return items.stream().limit(MOST_LISTED).map(String::valueOf).collect(Collectors.joining(", "))
                + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
    }
}
