package sudoku.grader.kinds.sudoku;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudoku.grader.kinds.sudoku.Observation.Approach;
import sudoku.runtime.child.Attempt;

/** Puts probes to one solver, and reads its method from the boards that it leaves. */
final class Recogniser {
    /** Once a solver has failed to end this often, it is asked nothing more. */
    private static final int MOST_ENDLESS = 7;
    private static final int PATIENCES_IN_A_LIMIT = 10;

    private final BoardProgram solver;
    private final Collection<BoardAttempt> earlier;
    private final List<ProbeResult> results = new ArrayList<>();
    private Optional<Duration> patience = Optional.empty();

    /** Takes the solver's attempts so far too, which show how long it needs to get going. */
    Recogniser(BoardProgram solver, Collection<BoardAttempt> earlier) {
        this.solver = solver;
        this.earlier = List.copyOf(earlier);
    }

    /** Watches the solver. */
    Probing probe() {
        ProbeResult twoWays = probe(Probes.TWO_WAYS);
        if (twoWays.wasEndless()) {
            patience = Optional.of(patience());
        }
        Observation seen = observe(twoWays);
        boolean failed = !twoWays.returned() && !twoWays.isSolved();
        return new Probing(seen, failed ? Optional.of(twoWays.attempt()) : Optional.empty(),
                results.stream().map(ProbeResult::attempt).toList());
    }

    /**
     * A loop that runs until the board is full never ends on a stall, and its board is evidence all the same. So a
     * solver that has shown itself to be one is stopped once it has been still for far longer than it takes to move.
     */
    private Duration patience() {
        Duration slowest = earlier.stream().map(attempt -> attempt.returned() ? attempt.cpuTime()
                : attempt.moves().tookBack() ? Duration.ZERO : attempt.lastMoveAt())
                .max(Comparator.naturalOrder()).orElse(Duration.ZERO);
        return solver.limit().dividedBy(PATIENCES_IN_A_LIMIT).plusMillis(200).plus(slowest.multipliedBy(2));
    }

    private Observation observe(ProbeResult twoWays) {
        // Each further probe would take seconds to fill the heap again, and show no more.
        if (twoWays.attempt().end() == Attempt.End.OUT_OF_MEMORY && twoWays.isUntouched()) {
            return Observation.of(Approach.NEVER_RETURNS);
        }
        ProbeResult hard = probe(Probes.BEYOND_LOGIC);
        if (hard.isSolved()) {
            return Observation.of(isUnsound(List.of(twoWays, probe(Probes.STALLS.get(0)))) ? Approach.UNSOUND
                    : Approach.SEARCH);
        }
        // Blind generate-and-test can fill four cells, and will finish nothing larger.
        if (twoWays.isSolved() && !hard.returned()) {
            return Observation.of(Approach.SEARCH);
        }
        return observeStalls(twoWays, hard);
    }

    private Observation observeStalls(ProbeResult twoWays, ProbeResult hard) {
        List<ProbeResult> stalls = Probes.STALLS.stream().map(this::probe).toList();
        List<ProbeResult> all = new ArrayList<>(stalls);
        all.addAll(List.of(probe(Probes.BEYOND_SINGLES), twoWays, hard));
        // A guesser that never retracts fills the four cells too, so wrong digits come first.
        if (isUnsound(all)) {
            return Observation.of(Approach.UNSOUND);
        }
        // No search needs long for four cells, so this is a loop in the solver's own arrays.
        if (twoWays.wasEndless() && all.stream().allMatch(ProbeResult::isUntouched)) {
            ProbeResult easy = probe(Probes.nearlyFull(9, true));
            return Observation.of(easy.wasEndless() && easy.isUntouched() ? Approach.NEVER_MOVES
                    : Approach.NEVER_RETURNS);
        }
        // No deduction can touch the four cells, so a digit there is a guess, and those elsewhere may be too.
        if (all.stream().anyMatch(ProbeResult::isWrong) || !twoWays.isUntouched()) {
            return Observation.of(twoWays.isSolved() ? Approach.SEARCH : Approach.FITS_NOTHING);
        }
        if (all.stream().allMatch(ProbeResult::isUntouched)) {
            return twoWays.returned() ? readFinishes() : Observation.of(Approach.NO_EVIDENCE);
        }
        return readStalls(stalls, all);
    }

    private Observation readStalls(List<ProbeResult> stalls, List<ProbeResult> all) {
        List<Skill> singles = SingleSkills.exhaustedOn(stalls.stream().map(ProbeResult::board).toList());
        List<ProbeResult> pastSingles = all.stream().filter(ProbeResult::isPastSingles).toList();
        if (pastSingles.stream().anyMatch(result -> result.returned() || result.wasEndless())) {
            boolean hides = stalls.stream().allMatch(stall -> stall.isUntouched() || stall.isSolved());
            return new Observation(Approach.BEYOND_SINGLES, hides ? readFinishes().singles() : singles);
        }
        if (!singles.isEmpty() && pastSingles.isEmpty() && stalls.stream()
                .allMatch(stall -> stall.board().equals(SingleSkills.stall(stall.probe(), singles)))) {
            return new Observation(Approach.SINGLES, singles);
        }
        boolean getsFurther = stalls.stream().filter(ProbeResult::returned)
                .anyMatch(stall -> !probe(stall.board()).isUntouched());
        return Observation.of(getsFurther ? Approach.STOPS_EARLY : Approach.FITS_NOTHING);
    }

    private Observation readFinishes() {
        List<ProbeResult> finishes = Probes.FINISHES.stream().map(this::probe).toList();
        if (isUnsound(finishes)) {
            return Observation.of(Approach.UNSOUND);
        }
        if (finishes.stream().allMatch(ProbeResult::isUntouched)) {
            return Observation.of(Approach.NO_EVIDENCE);
        }
        return SingleSkills.combinations().stream()
                .filter(singles -> !singles.isEmpty() && finishes.stream().allMatch(
                        result -> result.isSolved() != SingleSkills.stall(result.probe(), singles).contains(".")))
                .findFirst().map(singles -> new Observation(Approach.SINGLES, singles))
                .orElse(Observation.of(Approach.FITS_NOTHING));
    }

    private ProbeResult probe(String puzzle) {
        if (results.stream().filter(ProbeResult::wasEndless).count() >= MOST_ENDLESS) {
            return new ProbeResult(puzzle, puzzle, BoardAttempt.endedBy(Attempt.End.TIMEOUT));
        }
        results.add(ProbeResult.of(puzzle, solver.solve(puzzle, patience)));
        return results.get(results.size() - 1);
    }

    private static boolean isUnsound(List<ProbeResult> results) {
        return results.stream().anyMatch(result -> result.returned() && result.isWrong());
    }
}
