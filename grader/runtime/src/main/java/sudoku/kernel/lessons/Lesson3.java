package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.draw.Picture;
import sudoku.methods.Backtracking;
import sudoku.methods.UnitDomains;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.OffLimits;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Question;
import sudoku.runtime.check.WrongAnswer;

/** Unit domains. */
public final class Lesson3 {
    private static final String BACKTRACK = "backtrack(board, lacking)";
    private static final OffLimits PEERS = OffLimits.SOLVERS.andNamed("Board#peers", "CellDomains#candidates")
            .because("In this exercise the search is your own, and its candidates come from the map.");

    /** Takes a digit back. */
    @FunctionalInterface
    public interface Undo {
        /** Empties the cell, and brings the units' sets up to date. */
        void unsettle(Board board, Map<Unit, DigitSet> lacking, Cell cell);
    }

    private Lesson3() {
    }

    /** Fills each unit that lacks one digit, until there is none. */
    public static CheckResult checkLastDigits(Solver answer) {
        List<Probe> probes = SolverProbes.forDeduction("lastDigits(board)", Lesson3::lastDigits, answer,
                "The method fills a cell only when one of the cell's units lacks a single digit.");
        return Exercise.checkSolver(probes, answer, OffLimits.SOLVERS);
    }

    /** The digits that are a candidate somewhere in a unit. */
    public static CheckResult checkOffered(BiFunction<Board, Unit, DigitSet> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.lawful()) {
            for (Unit unit : Questions.someUnits(board)) {
                DigitSet offered = offered(board, unit);
                Question question = Questions.aboutUnit(board, unit, "offered");
                probes.add(question.returns(offered, copy -> answer.apply(copy, unit),
                        actual -> Hints.onDigit(board, unit, Hints.differing(actual, offered))));
            }
        }
        return Exercise.check(probes);
    }

    /** Takes a digit off the board and gives it back to the three units. */
    public static CheckResult checkUnsettle(Undo answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.solvable()) {
            Board solution = PracticeBoards.solved(board);
            for (Cell cell : Questions.someEmptyCells(board)) {
                probes.add(unsettleProbe(board, cell, solution.digitAt(cell), answer));
            }
        }
        return Exercise.check(probes);
    }

    /** Backtracking on unit domains, which returns whether it solved the board. */
    public static CheckResult checkBacktrackAndResult(Predicate<Board> answer) {
        List<Probe> probes = SolverProbes.forSearch(BACKTRACK, Lesson3::backtracked, answer);
        return Exercise.checkSolver(probes, answer::test, PEERS);
    }

    /** Backtracking on unit domains, which returns whether it solved the board, and keeps the map right. */
    public static CheckResult checkBacktrackAndMap(BiPredicate<Board, Map<Unit, DigitSet>> answer) {
        Predicate<Board> withItsMap = board -> answer.test(board, lackingOn(board));
        List<Probe> probes = SolverProbes.forSearch(BACKTRACK, Lesson3::backtracked, withItsMap);
        for (Board board : PracticeBoards.lawful()) {
            if (PracticeBoards.isSmall(board)) {
                probes.add(mapProbe(board, answer));
            }
        }
        return Exercise.checkSolver(probes, withItsMap::test, PEERS);
    }

    /** The model for {@link #checkLastDigits}. */
    static void lastDigits(Board board) {
        for (Unit unit : board.units()) {
            DigitSet lacking = UnitDomains.lacking(board, unit);
            if (lacking.size() == 1) {
                Cell gap = unit.cells().stream().filter(board::isEmpty).findFirst().orElseThrow();
                board.place(gap, lacking.only(), "the last digit of " + unit);
                lastDigits(board);
            }
        }
    }

    private static Board backtracked(Board board) {
        return Answers.after(new Backtracking(), board);
    }

    private static DigitSet offered(Board board, Unit unit) {
        return Answers.digitsWhere(board.digits(), digit -> !Answers.placesFor(board, unit.cells(), digit).isEmpty());
    }

    private static Probe mapProbe(Board start, BiPredicate<Board, Map<Unit, DigitSet>> answer) {
        return new Question(start, BACKTRACK).causes("a map that fits the board that is left", board -> {
            Map<Unit, DigitSet> lacking = lackingOn(board);
            answer.test(board, lacking);
            Optional<Unit> wrong = firstWrongIn(lacking, board);
            return wrong.map(unit -> WrongAnswer.withoutHint(onTheMap(lacking, board, unit)));
        });
    }

    private static Probe unsettleProbe(Board before, Cell cell, int digit, Undo answer) {
        Board settled = before.copy();
        settled.place(cell, digit);
        String call = "unsettle(board, lacking, " + cell + ")";
        Question question = new Question(settled, call, picture -> picture.ring(cell));
        return question.causes(cell + " is empty, and its three units lack " + digit + " again", board -> {
            Map<Unit, DigitSet> lacking = lackingOn(board);
            answer.unsettle(board, lacking, cell);
            if (!board.toLine().equals(before.toLine())) {
                return Optional.of(WrongAnswer.drawn("It left a different board.", boardHint(board, cell),
                        Picture.of(before), Picture.of(board)));
            }
            Optional<Unit> wrong = firstWrongIn(lacking, board);
            if (wrong.isEmpty()) {
                return Optional.empty();
            }
            String hint = mapHint(lacking, settled, wrong.get(), cell);
            return Optional.of(new WrongAnswer(onTheMap(lacking, board, wrong.get()), hint));
        });
    }

    private static String boardHint(Board left, Cell cell) {
        return left.isEmpty(cell) ? "It changed a cell other than " + cell + "." : Hints.onCell(left, cell);
    }

    private static String mapHint(Map<Unit, DigitSet> lacking, Board settled, Unit wrong, Cell cell) {
        if (lacking.equals(lackingOn(settled))) {
            return "Nothing has changed in the map that it was given.";
        }
        if (wrong.contains(cell)) {
            return "That is one of the cell's three units, so it gets the digit back and keeps the rest.";
        }
        return "That unit does not hold the cell, so its set must stay as it was.";
    }

    private static String onTheMap(Map<Unit, DigitSet> lacking, Board board, Unit unit) {
        return "The map says that " + unit + " lacks " + lacking.get(unit) + ", but it lacks "
                + UnitDomains.lacking(board, unit) + ".";
    }

    private static Optional<Unit> firstWrongIn(Map<Unit, DigitSet> lacking, Board board) {
        return board.units().stream()
                .filter(unit -> !UnitDomains.lacking(board, unit).equals(lacking.get(unit)))
                .findFirst();
    }

    private static Map<Unit, DigitSet> lackingOn(Board board) {
        Map<Unit, DigitSet> lacking = new HashMap<>();
        for (Unit unit : board.units()) {
            lacking.put(unit, UnitDomains.lacking(board, unit));
        }
        return lacking;
    }
}
