package sudoku.grader.kinds.sudoku.method;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudoku.grader.kinds.sudoku.attempts.BoardAttempt;
import sudoku.grader.kinds.sudoku.attempts.BoardProgram;
import sudoku.grader.kinds.sudoku.method.Observation.Approach;
import sudoku.runtime.child.Attempt;

/**
 * Puts probes to one solver, and reads its method from the boards that it leaves. It first asks whether the solver
 * searches, and if not, which singles it has used up wherever it stops.
 *
 * <p>The first probe, {@link Probes#TWO_WAYS}, has four empty cells that can be filled in two ways. No deduction can
 * touch them, and any search fills them at once. The signs are tested in order, the surest first.
 */
public final class Recogniser {
    /** Once a solver has failed to end this often, it is asked nothing more. */
    private static final int MOST_ENDLESS = 7;
    /** A solver that loops may be still for a tenth of its limit, and this much more, before it is stopped. */
    private static final Duration EXTRA_PATIENCE = Duration.ofMillis(200);
    private static final int PATIENCES_IN_A_LIMIT = 10;

    private final BoardProgram solver;
    private final List<BoardAttempt> earlier;
    private final List<ProbeResult> results = new ArrayList<>();
    private Optional<Duration> patience = Optional.empty();

    /** Takes the solver's attempts so far too, which show how long it needs to get going. */
    public Recogniser(BoardProgram solver, List<BoardAttempt> earlier) {
        this.solver = solver;
        this.earlier = List.copyOf(earlier);
    }

    /** Watches the solver. */
    public Probing watch() {
        ProbeResult twoWays = probe(Probes.TWO_WAYS);
        if (twoWays.wasEndless()) {
            patience = Optional.of(patienceWithALoop());
        }
        Observation seen = observe(twoWays);
        boolean failed = !twoWays.returned() && !twoWays.isSolved();
        return new Probing(seen, failed, results.stream().map(ProbeResult::attempt).toList());
    }

    /**
     * A loop that runs until the board is full never ends where its rules stall, but the board that it leaves still
     * shows those rules. So such a solver is stopped once it has been still for far longer than it takes to move.
     */
    private Duration patienceWithALoop() {
        Duration slowest = earlier.stream().map(Recogniser::timeForItsMoves).max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
        return solver.limit().dividedBy(PATIENCES_IN_A_LIMIT).plus(EXTRA_PATIENCE).plus(slowest.multipliedBy(2));
    }

    private static Duration timeForItsMoves(BoardAttempt attempt) {
        if (attempt.returned()) {
            return attempt.cpuTime();
        }
        // A search moves until it is stopped, so the time of its last move says nothing.
        return attempt.moves().tookBack() ? Duration.ZERO : attempt.lastMoveAt();
    }

    private Observation observe(ProbeResult twoWays) {
        // Each further probe would take seconds to fill the heap again, and show no more.
        if (twoWays.attempt().end() == Attempt.End.OUT_OF_MEMORY && twoWays.isUntouched()) {
            return Observation.of(Approach.NEVER_RETURNS);
        }
        ProbeResult hard = probe(Probes.BEYOND_LOGIC);
        if (hard.isSolved()) {
            ProbeResult another = probe(Probes.STALLS.get(0));
            return Observation.of(isUnsound(List.of(twoWays, another)) ? Approach.UNSOUND : Approach.SEARCH);
        }
        // Blind generate-and-test can fill four cells, and will finish nothing larger.
        if (twoWays.isSolved() && !hard.returned()) {
            return Observation.of(Approach.SEARCH);
        }
        return observeStalls(twoWays, hard);
    }

    private Observation observeStalls(ProbeResult twoWays, ProbeResult hard) {
        List<ProbeResult> stalls = probeAll(Probes.STALLS);
        List<ProbeResult> all = new ArrayList<>(stalls);
        all.add(probe(Probes.BEYOND_SINGLES));
        all.add(twoWays);
        all.add(hard);
        // A guesser that never retracts fills the four cells too, so wrong digits come first.
        if (isUnsound(all)) {
            return Observation.of(Approach.UNSOUND);
        }
        // No search needs long for four cells, so this is a loop in the solver's own arrays.
        if (twoWays.wasEndless() && areUntouched(all)) {
            ProbeResult easy = probe(Probes.nearlyFull(9));
            boolean neverMoves = easy.wasEndless() && easy.isUntouched();
            return Observation.of(neverMoves ? Approach.NEVER_MOVES : Approach.NEVER_RETURNS);
        }
        // No deduction can touch the four cells, so a digit there is a guess, and those elsewhere may be too.
        if (all.stream().anyMatch(ProbeResult::isWrong) || !twoWays.isUntouched()) {
            return Observation.of(twoWays.isSolved() ? Approach.SEARCH : Approach.FITS_NOTHING);
        }
        if (areUntouched(all)) {
            return twoWays.returned() ? observeFinishes() : Observation.of(Approach.NO_EVIDENCE);
        }
        return readStalls(stalls, all);
    }

    private Observation readStalls(List<ProbeResult> stalls, List<ProbeResult> all) {
        List<Skill> singles = SingleSkills.exhaustedOn(stalls.stream().map(ProbeResult::board).toList());
        List<ProbeResult> pastSingles = all.stream().filter(ProbeResult::isPastSingles).toList();
        if (pastSingles.stream().anyMatch(result -> result.returned() || result.wasEndless())) {
            boolean writesAllOrNothing = stalls.stream().allMatch(stall -> stall.isUntouched() || stall.isSolved());
            return new Observation(Approach.BEYOND_SINGLES, writesAllOrNothing ? observeFinishes().singles() : singles);
        }
        if (!singles.isEmpty() && pastSingles.isEmpty() && stalls.stream().allMatch(stall -> stall.stopsAs(singles))) {
            return new Observation(Approach.SINGLES, singles);
        }
        return Observation.of(getsFurtherOnAny(stalls) ? Approach.STOPS_EARLY : Approach.FITS_NOTHING);
    }

    private boolean getsFurtherOnAny(List<ProbeResult> stalls) {
        for (ProbeResult stall : stalls) {
            if (stall.returned() && !probe(stall.board()).isUntouched()) {
                return true;
            }
        }
        return false;
    }

    /** A solver that writes nothing unless it finishes shows its singles by which boards it finishes. */
    private Observation observeFinishes() {
        List<ProbeResult> finishes = probeAll(Probes.FINISHES);
        if (isUnsound(finishes)) {
            return Observation.of(Approach.UNSOUND);
        } else if (areUntouched(finishes)) {
            return Observation.of(Approach.NO_EVIDENCE);
        }
        for (List<Skill> singles : SingleSkills.combinations()) {
            boolean fits = finishes.stream()
                    .allMatch(result -> result.isSolved() == SingleSkills.canFinish(result.probe(), singles));
            if (!singles.isEmpty() && fits) {
                return new Observation(Approach.SINGLES, singles);
            }
        }
        return Observation.of(Approach.FITS_NOTHING);
    }

    private List<ProbeResult> probeAll(List<String> puzzles) {
        List<ProbeResult> some = new ArrayList<>();
        for (String puzzle : puzzles) {
            some.add(probe(puzzle));
        }
        return some;
    }

    private ProbeResult probe(String puzzle) {
        if (results.stream().filter(ProbeResult::wasEndless).count() >= MOST_ENDLESS) {
            return new ProbeResult(puzzle, puzzle, BoardAttempt.endedBy(Attempt.End.TIMEOUT));
        }
        BoardAttempt attempt = patience.isPresent() ? solver.solve(puzzle, patience.get()) : solver.solve(puzzle);
        ProbeResult result = ProbeResult.of(puzzle, attempt);
        results.add(result);
        return result;
    }

    private static boolean isUnsound(List<ProbeResult> some) {
        return some.stream().anyMatch(result -> result.returned() && result.isWrong());
    }

    private static boolean areUntouched(List<ProbeResult> some) {
        return some.stream().allMatch(ProbeResult::isUntouched);
    }
}
