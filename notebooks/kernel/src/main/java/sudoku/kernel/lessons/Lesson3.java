package sudoku.kernel.lessons;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Probe;
import sudoku.kernel.check.Question;
import sudoku.methods.Backtracking;
import sudoku.methods.UnitDomains;

/** Unit domains. */
public final class Lesson3 {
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
                "Finishing one unit can leave another with one gap. Look at rows, columns and boxes, and repeat until"
                        + " a whole pass places nothing.",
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
        return Exercise.check(PracticeBoards.solvable()
                .filter(board -> !board.isFull())
                .map(board -> unsettleProbe(board, answer)));
    }

    /** Backtracking on unit domains. */
    public static CheckResult checkBacktrack(Solver answer) {
        return Exercise.checkSolver(PracticeBoards.lawful().map(board ->
                new Question(board, "backtrack(board, lacking)").leaves(
                        Answers.after(new Backtracking(), board), answer, actual -> actual.isSolved()
                                ? "That is a solution, but not the first. Go in reading order, smallest digit first."
                                : "After each guess that fails, put back both the board and the map.")), answer);
    }

    private static DigitSet offered(Board board, Unit unit) {
        return Answers.digitsWhere(board, digit -> !Answers.placesFor(board, unit.cells(), digit).isEmpty());
    }

    private static Probe unsettleProbe(Board before, Undo answer) {
        Cell cell = before.emptyCells().get(0);
        Board settled = before.copy();
        settled.place(cell, Answers.after(PracticeBoards.SEARCH, before).digitAt(cell));
        return new Question(settled, "unsettle(board, lacking, " + cell + ")", picture -> picture.ring(cell))
                .causes(describe(before, lackingOn(before), cell), board -> {
                    Map<Unit, DigitSet> lacking = lackingOn(board);
                    answer.unsettle(board, lacking, cell);
                    return describe(board, lacking, cell);
                }, "Read the digit before you erase it. And with(digit) returns a new set, which has to be put"
                        + " back into the map, for each of the cell's three units.");
    }

    private static String describe(Board board, Map<Unit, DigitSet> lacking, Cell cell) {
        return cell + (board.isEmpty(cell) ? " is empty; " : " is filled; ") + board.unitsOf(cell).stream()
                .map(unit -> unit + " lacks " + lacking.get(unit))
                .collect(Collectors.joining(", "));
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
                board.place(unit.cells().stream().filter(board::isEmpty).findFirst().orElseThrow(), lacking.only());
                lastDigits(board);
            }
        }
    }
}
