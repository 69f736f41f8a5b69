package sudoku.grader.recognise;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.fast.FastSolver;
import sudoku.grader.assignment.Problem;
import sudoku.grader.assignment.Skill;
import sudoku.grader.recognise.Observation.Kind;
import sudoku.grader.run.child.Attempt;
import sudoku.grader.run.child.Request;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.Symmetry;

/** Puts probes to one solver, and reads its method from the boards that it leaves. */
public final class Recogniser {
    private static final Duration TIME_PER_PROBE = Duration.ofSeconds(1);
    /** A loop that runs until the board is full never ends on a stall, and its board is evidence all the same. */
    private static final Duration PATIENCE = Duration.ofMillis(300);
    /** Once a solver has run out of time this often, it is asked nothing more. */
    private static final int MOST_TIMEOUTS = 6;

    private final Function<Request, Attempt> solver;
    private int timeouts;

    /** The board that a solver left on a probe. */
    private record Result(String probe, String board, Attempt.End end) {
        /** Unless it came back by itself, a wrong digit may be a guess that it would have retracted. */
        boolean returned() {
            return end == Attempt.End.RETURNED;
        }

        boolean timedOut() {
            return end == Attempt.End.TIMEOUT;
        }

        boolean isUntouched() {
            return board.equals(probe);
        }

        boolean isWrong() {
            return new FastSolver().solutions(board, 1).count() == 0;
        }

        boolean isSolved() {
            return returned() && !board.contains(".") && !isWrong();
        }

        boolean isPastSingles() {
            return !Singles.stall(probe, Singles.ALL).matches(board);
        }
    }

    /** Takes the way to have the solver attempt something. */
    public Recogniser(Function<Request, Attempt> solver) {
        this.solver = solver;
    }

    /** Watches the solver. */
    public Observation observe() {
        Result twoWays = probe(Probes.TWO_WAYS);
        Result hard = probe(Probes.BEYOND_LOGIC);
        if (hard.isSolved()) {
            return Observation.of(isUnsound(List.of(twoWays, probe(Probes.STALLS.get(0)))) ? Kind.UNSOUND
                    : Kind.SEARCH);
        }
        // Blind generate-and-test can fill four cells, and will finish nothing larger.
        if (twoWays.isSolved() && !hard.returned()) {
            return Observation.of(Kind.SEARCH);
        }
        List<Result> stalls = Probes.STALLS.stream().map(this::probe).toList();
        List<Result> all = new ArrayList<>(stalls);
        all.addAll(List.of(probe(Probes.BEYOND_SINGLES), twoWays, hard));
        // A guesser that never retracts fills the four cells too, so wrong digits come first.
        if (isUnsound(all)) {
            return Observation.of(Kind.UNSOUND);
        }
        // No search needs long for four cells, so this is a loop in the solver's own arrays.
        if (twoWays.timedOut() && all.stream().allMatch(Result::isUntouched)) {
            return Observation.of(Kind.NEVER_RETURNS);
        }
        return twoWays.isSolved() ? Observation.of(Kind.SEARCH) : readStalls(stalls, all);
    }

    private Observation readStalls(List<Result> stalls, List<Result> all) {
        if (all.stream().anyMatch(Result::isWrong)) {
            return Observation.of(Kind.FITS_NOTHING);
        }
        if (all.stream().allMatch(Result::isUntouched)) {
            return all.stream().allMatch(Result::returned) ? readFinishes() : Observation.of(Kind.NO_EVIDENCE);
        }
        List<Skill> singles = Singles.exhaustedOn(stalls.stream().map(Result::board).toList());
        if (all.stream().anyMatch(Result::isPastSingles)) {
            boolean hides = stalls.stream().allMatch(stall -> stall.isUntouched() || stall.isSolved());
            return new Observation(Kind.BEYOND_SINGLES, hides ? readFinishes().singles() : singles);
        }
        if (!singles.isEmpty()
                && stalls.stream().allMatch(stall -> stall.board().equals(Singles.stall(stall.probe(), singles)))) {
            return new Observation(Kind.SINGLES, singles);
        }
        boolean getsFurther = stalls.stream().anyMatch(stall -> !probe(stall.board()).isUntouched());
        return Observation.of(getsFurther ? Kind.STOPS_EARLY : Kind.FITS_NOTHING);
    }

    private Observation readFinishes() {
        List<Result> results = Probes.FINISHES.stream().map(this::probe).toList();
        if (isUnsound(results)) {
            return Observation.of(Kind.UNSOUND);
        }
        if (results.stream().allMatch(Result::isUntouched)) {
            return Observation.of(Kind.NO_EVIDENCE);
        }
        return Singles.combinations().stream()
                .filter(singles -> !singles.isEmpty() && results.stream().allMatch(
                        result -> result.isSolved() != Singles.stall(result.probe(), singles).contains(".")))
                .findFirst().map(singles -> new Observation(Kind.SINGLES, singles))
                .orElse(Observation.of(Kind.FITS_NOTHING));
    }

    /**
     * For a problem that the solver solved: whether it fails once the digits are renamed. That moves no cell, so it
     * makes no difference to any real method. A timeout is no evidence, since renaming can slow a search.
     */
    public boolean knowsByHeart(Problem problem, Duration cpuTime) {
        Puzzle puzzle = problem.puzzle();
        Puzzle relabelled = Symmetry.relabelling(puzzle.size(), new Random(1994)).apply(puzzle);
        // A slip that concerns a few digits, such as a loop that stops short of 9, survives one of these swaps.
        Stream<String> nearCopies = (puzzle.size() == 4 ? Stream.of("23", "14") : Stream.of("23", "45", "67"))
                .map(pair -> swapped(puzzle.givens(), pair.charAt(0), pair.charAt(1)));
        return Stream.concat(Stream.of(relabelled.givens()), nearCopies).allMatch(copy -> failsOn(copy, cpuTime));
    }

    private boolean failsOn(String copy, Duration cpuTime) {
        Attempt attempt = solver.apply(Request.solve(copy, cpuTime, cpuTime));
        Result result = resultOf(copy, attempt);
        if (result.isSolved() || !attempt.returned() && attempt.end() != Attempt.End.CRASHED) {
            return false;
        }
        // One that makes a fixed number of passes may need another for the renamed digits.
        return result.isWrong() || result.isUntouched() || probe(result.board()).isUntouched();
    }

    private Result probe(String puzzle) {
        if (timeouts >= MOST_TIMEOUTS) {
            return new Result(puzzle, puzzle, Attempt.End.TIMEOUT);
        }
        Attempt attempt = solver.apply(Request.solve(puzzle, TIME_PER_PROBE, PATIENCE));
        timeouts += attempt.end() == Attempt.End.TIMEOUT || attempt.end() == Attempt.End.ASLEEP ? 1 : 0;
        return resultOf(puzzle, attempt);
    }

    private static Result resultOf(String puzzle, Attempt attempt) {
        Board board = Board.parse(puzzle);
        try {
            attempt.standing().forEach(move -> board.place(move.cell(), move.digit()));
        } catch (IllegalArgumentException noRealBoardDidThis) {
            return new Result(puzzle, puzzle, Attempt.End.LOST);
        }
        return new Result(puzzle, board.toLine(), attempt.end());
    }

    private static boolean isUnsound(List<Result> results) {
        return results.stream().anyMatch(result -> result.returned() && result.isWrong());
    }

    private static String swapped(String line, char one, char other) {
        return line.replace(one, '#').replace(other, one).replace('#', other);
    }
}
