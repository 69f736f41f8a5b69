package sudoku.kernel.lessons;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.DigitSet;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.draw.Picture;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Probe;
import sudoku.kernel.check.Question;
import sudoku.kernel.check.WrongAnswer;
import sudoku.methods.Backtracking;
import sudoku.methods.UnitDomains;

/** Unit domains. */
public final class Lesson3 {
    private static final String BACKTRACK = "backtrack(board, lacking)";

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
                "Finishing one unit can leave another with one gap. Repeat until a whole pass places nothing.",
                "This method is meant to be weak: it fills a cell only when one of its units lacks a single digit.");
    }

    /** The digits that are a candidate somewhere in a unit. */
    public static CheckResult checkOffered(BiFunction<Board, Unit, DigitSet> answer) {
        return Exercise.check(PracticeBoards.lawful().flatMap(board -> Answers.someUnits(board).map(unit ->
                Answers.about(board, unit, "offered").returns(
                        offered(board, unit),
                        copy -> answer.apply(copy, unit),
                        actual -> actual.equals(UnitDomains.lacking(board, unit))
                                ? "That is what the unit lacks. Here one of those digits is a candidate nowhere in it."
                                : "Take the union of the candidates of the unit's empty cells, and of no others."))));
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
        return Answers.checkBoardOfSearch(BACKTRACK, Lesson3::backtracked, answer, Lesson3::backtrackHint);
    }

    /** Backtracking on unit domains, which returns whether it solved the board. */
    public static CheckResult checkBacktrackAndResult(Predicate<Board> answer) {
        return Answers.checkSearch(BACKTRACK, Lesson3::backtracked, answer, Lesson3::backtrackHint);
    }

    private static Board backtracked(Board board) {
        return Answers.after(new Backtracking(), board);
    }

    private static String backtrackHint(Board actual, Board expected) {
        if (actual.isSolved()) {
            return "That is a solution, but not the first. Go in reading order, smallest digit first.";
        }
        return Clash.find(actual).isPresent()
                ? "A rule is broken. Try only the cell's candidates, and place with settle."
                : "Try every candidate. After each guess that fails, put back both the board and the map.";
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
                                "Erase this cell, and no other.", Picture.of(before), Picture.of(board)));
                    }
                    return board.units().stream()
                            .filter(unit -> !UnitDomains.lacking(board, unit).equals(lacking.get(unit))).findFirst()
                            .map(unit -> new WrongAnswer("The map says that " + unit + " lacks " + lacking.get(unit)
                                    + ", but it lacks " + UnitDomains.lacking(board, unit) + ".",
                                    unsettleHint(unit.contains(cell), lacking.equals(lackingOn(settled)))));
                });
    }

    private static String unsettleHint(boolean isTheCellsUnit, boolean mapIsUnchanged) {
        if (mapIsUnchanged) {
            return "The map is as it was. with(digit) returns a new set, which has to be put back into the map.";
        }
        return isTheCellsUnit ? "Each of the cell's three units gets the digit back, and keeps what else it lacks."
                : "That unit does not hold the cell, so it must stay as it was. Look only at board.unitsOf(cell).";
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
