package sudoku.kernel.scene;

import csp.Arc;
import csp.Domain;
import csp.Listener;
import csp.Problem;
import csp.State;
import csp.Variable;
import csp.Work;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.runtime.scene.Moment;
import sudoku.runtime.scene.Moment.Highlight;
import sudoku.runtime.scene.Scene;

/**
 * Records what any algorithm does to a state and its copies, and makes a {@link Film} of it.
 *
 * @param <V> the type of the values
 */
public final class Recorder<V> implements Listener<V> {
    private static final int MOST_STEPS_KEPT = 3_000;
    private static final int MOST_LATE_BESTS_KEPT = 50;
    private static final int MOST_LISTED = 8;

    private final List<KeptStep<V>> kept = new ArrayList<>();
    private final List<Improvement> improvements = new ArrayList<>();
    /** The steps of the last improvements, which are shown even if the film has no room for the steps between. */
    private final Deque<KeptStep<V>> bests = new ArrayDeque<>();
    private final State<V> start;
    private State<V> latest;
    private long stepsTaken;
    private Optional<Arc<?>> arcBeingRevised = Optional.empty();
    private String noteOnTheQueue = "";
    /** While this is set, it is the recorder that unassigns a variable, and not the algorithm. */
    private boolean paused;

    /** A step, to be drawn once the run is over. Drawing it at once would eat up the run's time. */
    private record KeptStep<V>(long number, String caption, String note, State<V> state, Highlight highlight) { }

    /** The number of a step at which a cheaper solution was found, and its cost. */
    public record Improvement(long number, long cost) { }

    /** A recorder that listens to a first state of this problem. */
    public Recorder(Problem<V> problem) {
        start = problem.start(Work.UNLIMITED, this);
        latest = start;
        keep("Before the first step.", start);
    }

    /** The state to give to the algorithm. */
    public State<V> start() {
        return start;
    }

    /** The best solution, if the algorithm reported any; or else the state that it last worked on. */
    public State<V> end() {
        return bests.isEmpty() ? latest : bests.getLast().state();
    }

    /** Empty unless the algorithm minimises. */
    public List<Improvement> improvements() {
        return List.copyOf(improvements);
    }

    /** The film. If it has no room for all the steps, it skips from the last that fits to any bests and the end. */
    public Film film() {
        Film film = new Film(Scene.of(start.problem()));
        int number = 0;
        while (number < kept.size() && !film.isFull()) {
            addTo(film, kept.get(number));
            number++;
        }
        int lastFilmed = number - 1;
        for (KeptStep<V> step : bests) {
            if (step.number() > lastFilmed) {
                addTo(film, step);
            }
        }
        String skipped = lastFilmed < stepsTaken ? " Only the first " + lastFilmed + " steps are kept one by one." : "";
        String noNote = "";
        if (!bests.isEmpty()) {
            film.add(stepsTaken + 1, "The end. This was the best solution." + skipped, noNote, Moment.of(end()));
        } else if (lastFilmed < stepsTaken) {
            film.add(stepsTaken, "The end." + skipped, noNote, Moment.of(latest));
        }
        return film;
    }

    /** The best cost, or else how the latest state stands; and the work that the run took. */
    public String summary() {
        String result = improvements.isEmpty() ? describe(latest) : "Best cost: " + bestCost();
        return result + ". That took " + latest.work() + ".";
    }

    @Override
    public void assigned(State<V> state, Variable variable) {
        endRevising();
        if (state != latest && hasRoom()) {
            noteAnyBacktracking(state, variable);
        }
        countStep(state);
        if (hasRoom()) {
            keepChange(captionOfAssigning(variable, state.value(variable)), state, variable, List.of());
        }
    }

    @Override
    public void unassigned(State<V> state, Variable variable) {
        if (paused) {
            return;
        }
        endRevising();
        countStep(state);
        if (hasRoom()) {
            keepChange("Backtrack: take back " + variable + "'s value.", state, variable, List.of());
        }
    }

    @Override
    public void struckOut(State<V> state, Variable variable, Domain<V> before) {
        countStep(state);
        if (hasRoom()) {
            List<V> struck = before.keeping(value -> !state.domain(variable).contains(value));
            String ending = state.domain(variable).isEmpty() ? ". No value is left: a dead end." : ".";
            keepChange("Strike " + listed(struck) + " out of " + variable + ending, state, variable, struck);
        }
    }

    @Override
    public void tookArc(State<V> state, Arc<V> taken, Collection<Arc<V>> waiting) {
        countStep(state);
        if (hasRoom()) {
            arcBeingRevised = Optional.of(taken);
            noteOnTheQueue = waiting.isEmpty() ? "The queue is empty." : "In the queue: " + listed(waiting) + ".";
            boolean isBinary = taken.constraint().scope().size() == 2;
            String ending = isBinary ? ", for " + taken.constraint() + "." : ".";
            keep("Revise " + taken + ending, state);
        }
    }

    @Override
    public void foundBest(State<V> state, long cost) {
        endRevising();
        countStep(state);
        improvements.add(new Improvement(stepsTaken, cost));
        String caption = "A new best: this solution costs " + cost + ". Now only a cheaper one will do.";
        KeptStep<V> step = stepOf(caption, state, Set.of(), List.of());
        if (hasRoom()) {
            kept.add(step);
        }
        bests.addLast(step);
        if (bests.size() > MOST_LATE_BESTS_KEPT) {
            bests.removeFirst();
        }
    }

    @Override
    public void cut(State<V> state, long bound) {
        endRevising();
        countStep(state);
        if (hasRoom()) {
            keep("Cut this branch: any solution in it costs at least " + bound + ".", state);
        }
    }

    /** A search that copies its states takes nothing back: it just goes on with an earlier one. */
    private void noteAnyBacktracking(State<V> state, Variable justAssigned) {
        State<V> before = state.copy();
        paused = true;
        before.unassign(justAssigned);
        paused = false;

        State<V> shown = lastKept();
        List<String> undone = new ArrayList<>();
        for (Variable variable : state.problem().variables()) {
            if (shown.isAssigned(variable) && !before.isAssigned(variable)) {
                undone.add(variable + " = " + shown.value(variable));
            }
        }
        if (!undone.isEmpty()) {
            countStep(before);
            keep("Backtrack: take back " + listed(undone) + ".", before);
        }
    }

    private String captionOfAssigning(Variable variable, V value) {
        if (!lastKept().isAssigned(variable)) {
            return "Assign " + variable + " = " + value + ".";
        }
        V old = lastKept().value(variable);
        if (old.equals(value)) {
            return variable + " stays at " + value + ".";
        }
        return "Change " + variable + " from " + old + " to " + value + ".";
    }

    private State<V> lastKept() {
        return kept.get(kept.size() - 1).state();
    }

    private void endRevising() {
        arcBeingRevised = Optional.empty();
        noteOnTheQueue = "";
    }

    private void countStep(State<V> state) {
        stepsTaken++;
        latest = state;
    }

    private boolean hasRoom() {
        return kept.size() < MOST_STEPS_KEPT;
    }

    private void keep(String caption, State<V> state) {
        kept.add(stepOf(caption, state, Set.of(), List.of()));
    }

    private void keepChange(String caption, State<V> state, Variable changed, List<V> struck) {
        kept.add(stepOf(caption, state, Set.of(changed), struck));
    }

    private KeptStep<V> stepOf(String caption, State<V> state, Set<Variable> changed, List<V> struck) {
        String noteOnTheBest = improvements.isEmpty() ? "" : "Best cost so far: " + bestCost() + ". ";
        Highlight highlight = new Highlight(changed, struck, arcBeingRevised);
        return new KeptStep<>(stepsTaken, caption, (noteOnTheBest + noteOnTheQueue).strip(), state.copy(), highlight);
    }

    private long bestCost() {
        return improvements.get(improvements.size() - 1).cost();
    }

    private static void addTo(Film film, KeptStep<?> step) {
        film.add(step.number(), step.caption(), step.note(), Moment.of(step.state(), step.highlight()));
    }

    private static String describe(State<?> state) {
        int open = 0;
        for (Variable variable : state.problem().variables()) {
            if (state.domain(variable).isEmpty()) {
                return variable + " has no value left";
            }
            if (state.domain(variable).size() > 1) {
                open++;
            }
        }
        int conflicted = Moment.conflictedIn(state).size();
        if (conflicted > 0) {
            return "Variables in conflict: " + conflicted;
        }
        if (state.isComplete()) {
            return "Solved";
        }
        return open == 0 ? "Each variable has one value left" : "Variables still open: " + open;
    }

    private static String listed(Collection<?> items) {
        String first = items.stream().limit(MOST_LISTED).map(String::valueOf).collect(Collectors.joining(", "));
        return items.size() <= MOST_LISTED ? first : first + " and " + (items.size() - MOST_LISTED) + " more";
    }
}
