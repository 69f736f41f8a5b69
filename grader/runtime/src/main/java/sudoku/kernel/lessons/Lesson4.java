package sudoku.kernel.lessons;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.methods.UnitDomains;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.Question;

/** Hidden singles. */
public final class Lesson4 {
    private Lesson4() {
    }

    /** The digits that are a candidate in exactly one cell of a unit. */
    public static CheckResult checkOccursOnce(BiFunction<Board, Unit, DigitSet> answer) {
        return checkDigitsWithPlaces("occursOnce", 1, answer);
    }

    /** Hidden singles in every unit, and no naked singles. */
    public static CheckResult checkHiddenOnly(Solver answer) {
        return Answers.checkDeduction("hiddenOnly", Lesson4::hiddenOnly, answer,
                "The method places a digit only where a unit has exactly one place for it.");
    }

    /** The board flipped over its diagonal. */
    public static CheckResult checkFlip(UnaryOperator<Board> answer) {
        return Exercise.check(PracticeBoards.solvable().map(board -> new Question(board, "flip(board)")
                .makes(flipped(board), answer, actual -> flipHint(board, actual))));
    }

    /** The digits that a unit lacks and has no place for. */
    public static CheckResult checkHomeless(BiFunction<Board, Unit, DigitSet> answer) {
        return checkDigitsWithPlaces("homeless", 0, answer);
    }

    private static CheckResult checkDigitsWithPlaces(String name, int count, BiFunction<Board, Unit, DigitSet> answer) {
        return Exercise.check(PracticeBoards.lawful().flatMap(board -> Answers.someUnits(board).map(unit -> {
            DigitSet expected = withPlaces(board, unit, count);
            return Answers.about(board, unit, name).returns(expected, copy -> answer.apply(copy, unit),
                    actual -> Hints.onDigit(board, unit, Hints.differing(actual, expected)));
        })));
    }

    private static String flipHint(Board board, Board actual) {
        if (actual.size() != board.size()) {
            return "This board has " + board.size() + " rows, and the one that it returned has " + actual.size() + ".";
        }
        Cell to = Hints.differing(actual, flipped(board));
        Cell from = new Cell(to.column(), to.row());
        if (board.isEmpty(from)) {
            return from + " is empty, so on the new board " + to + " must be.";
        }
        return "The " + board.digitAt(from) + " at " + from + (board.isGiven(from) ? "" : ", which is not a given,")
                + (from.equals(to) ? " is on the diagonal, and stays there." : " belongs at " + to + ".");
    }

    static Board flipped(Board board) {
        int[][] digits = new int[board.size()][board.size()];
        board.cells().forEach(cell -> digits[cell.column() - 1][cell.row() - 1] = board.digitAt(cell));
        return Board.of(digits);
    }

    private static DigitSet withPlaces(Board board, Unit unit, int count) {
        return Answers.digitsWhere(board, digit -> Answers.placesFor(board, unit.cells(), digit).size() == count)
                .intersect(UnitDomains.lacking(board, unit));
    }

    static void hiddenOnly(Board board) {
        long before = board.history().count();
        for (Unit unit : board.units()) {
            for (int digit : UnitDomains.lacking(board, unit)) {
                List<Cell> places = Answers.placesFor(board, unit.cells(), digit);
                if (places.size() == 1) {
                    board.place(places.get(0), digit, "its only place in " + unit);
                }
            }
        }
        if (board.history().count() > before) {
            hiddenOnly(board);
        }
    }
}
