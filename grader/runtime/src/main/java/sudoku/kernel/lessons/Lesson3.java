package sudoku.kernel.lessons;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
        return Answers.checkDeduction("lastDigits", Lesson3::lastDigits, answer,
                "The method fills a cell only when one of the cell's units lacks a single digit.");
    }

    /** The digits that are a candidate somewhere in a unit. */
    public static CheckResult checkOffered(BiFunction<Board, Unit, DigitSet> answer) {
        return Exercise.check(PracticeBoards.lawful().flatMap(board -> Answers.someUnits(board).map(unit ->
                Answers.about(board, unit, "offered").returns(
                        offered(board, unit),
                        copy -> answer.apply(copy, unit),
                        actual -> Hints.onDigit(board, unit, Hints.differing(actual, offered(board, unit)))))));
    }

    /** Takes a digit off the board and gives it back to the three units. */
    public static CheckResult checkUnsettle(Undo answer) {
        return Exercise.check(PracticeBoards.solvable().flatMap(board -> {
            Board solution = Answers.after(PracticeBoards.SEARCH, board);
            return Answers.someEmptyCells(board)
                    .map(cell -> unsettleProbe(board, cell, solution.digitAt(cell), answer));
        }));
    }

    /** The board that is left by backtracking on unit domains. */
    public static CheckResult checkBacktrack(Solver answer) {
        return Answers.checkBoardOfSearch(BACKTRACK, Lesson3::backtracked, answer, PEERS);
    }

    /** Backtracking on unit domains, which returns whether it solved the board. */
    public static CheckResult checkBacktrackAndResult(Predicate<Board> answer) {
        return Answers.checkSearch(BACKTRACK, Lesson3::backtracked, answer, PEERS);
    }

    /** Backtracking on unit domains, which returns whether it solved the board, and keeps the map right. */
    public static CheckResult checkBacktrackAndMap(BiPredicate<Board, Map<Unit, DigitSet>> answer) {
        Predicate<Board> withItsMap = board -> answer.test(board, lackingOn(board));
        Stream<Probe> onTheMap = PracticeBoards.lawful().filter(board -> board.size() == 4).map(start ->
                new Question(start, BACKTRACK).causes("a map that fits the board that is left", board -> {
                    Map<Unit, DigitSet> lacking = lackingOn(board);
                    answer.test(board, lacking);
                    return firstWrongIn(lacking, board)
                            .map(unit -> new WrongAnswer(onTheMap(lacking, board, unit), Hints.NONE));
                }));
        return Exercise.checkSolver(
                Stream.concat(Answers.searchProbes(BACKTRACK, Lesson3::backtracked, withItsMap), onTheMap),
                withItsMap::test, PEERS);
    }

    private static Board backtracked(Board board) {
        return Answers.after(new Backtracking(), board);
    }

    private static DigitSet offered(Board board, Unit unit) {
        return Answers.digitsWhere(board, digit -> !Answers.placesFor(board, unit.cells(), digit).isEmpty());
    }

    private static Probe unsettleProbe(Board before, Cell cell, int digit, Undo answer) {
        Board settled = before.copy();
        settled.place(cell, digit);
        return new Question(settled, "unsettle(board, lacking, " + cell + ")", picture -> picture.ring(cell))
                .causes(cell + " is empty, and its three units lack " + digit + " again", board -> {
                    Map<Unit, DigitSet> lacking = lackingOn(board);
                    answer.unsettle(board, lacking, cell);
                    if (!board.toLine().equals(before.toLine())) {
                        return Optional.of(WrongAnswer.drawn("It left a different board.",
                                board.isEmpty(cell) ? "It changed a cell other than " + cell + "."
                                        : Hints.onCell(board, cell), Picture.of(before), Picture.of(board)));
                    }
                    return firstWrongIn(lacking, board).map(unit -> new WrongAnswer(onTheMap(lacking, board, unit),
                            unsettleHint(unit.contains(cell), lacking.equals(lackingOn(settled)))));
                });
    }

    private static Optional<Unit> firstWrongIn(Map<Unit, DigitSet> lacking, Board board) {
        return board.units().stream().filter(unit -> !UnitDomains.lacking(board, unit).equals(lacking.get(unit)))
                .findFirst();
    }

    private static String onTheMap(Map<Unit, DigitSet> lacking, Board board, Unit unit) {
        return "The map says that " + unit + " lacks " + lacking.get(unit) + ", but it lacks "
                + UnitDomains.lacking(board, unit) + ".";
    }

    private static String unsettleHint(boolean isTheCellsUnit, boolean mapIsUnchanged) {
        if (mapIsUnchanged) {
            return "Nothing has changed in the map that it was given.";
        }
        return isTheCellsUnit ? "That is one of the cell's three units, so it gets the digit back and keeps the rest."
                : "That unit does not hold the cell, so its set must stay as it was.";
    }

    private static Map<Unit, DigitSet> lackingOn(Board board) {
        Map<Unit, DigitSet> lacking = new HashMap<>();
        board.units().forEach(unit -> lacking.put(unit, UnitDomains.lacking(board, unit)));
        return lacking;
    }

    static void lastDigits(Board board) {
        for (Unit unit : board.units()) {
            DigitSet lacking = UnitDomains.lacking(board, unit);
            if (lacking.size() == 1) {
                board.place(unit.cells().stream().filter(board::isEmpty).findFirst().orElseThrow(), lacking.only(),
                        "the last digit of " + unit);
                lastDigits(board);
            }
        }
    }
}
