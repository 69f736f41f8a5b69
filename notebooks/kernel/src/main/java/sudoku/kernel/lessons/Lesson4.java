package sudoku.kernel.lessons;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Question;
import sudoku.methods.UnitDomains;

/** Hidden singles. */
public final class Lesson4 {
    private Lesson4() {
    }

    /** The digits that are a candidate in exactly one cell of a unit. */
    public static CheckResult checkOccursOnce(BiFunction<Board, Unit, DigitSet> answer) {
        return Exercise.check(PracticeBoards.lawful().flatMap(board -> Answers.someUnits(board).map(unit ->
                Answers.about(board, unit, "occursOnce").returns(withPlaces(board, unit, 1),
                        copy -> answer.apply(copy, unit),
                        actual -> "For each digit, count the empty cells of the unit that have it as a candidate."
                                + " Keep the digit if the count is exactly 1."))));
    }

    /** Hidden singles in every unit, and no naked singles. */
    public static CheckResult checkHiddenOnly(Solver answer) {
        return Answers.checkDeduction("hiddenOnly", Lesson4::hiddenOnly, answer,
                "A digit that you place can make a hidden single elsewhere. Repeat until a whole pass places nothing.",
                "Place a digit only where a unit has exactly one place for it. Leave naked singles out, this once.");
    }

    /** The board flipped over its diagonal. */
    public static CheckResult checkFlip(UnaryOperator<Board> answer) {
        return Exercise.check(PracticeBoards.solvable().map(board -> new Question(board, "flip(board)")
                .makes(flipped(board), answer, "Swap each cell's row and column, on a new board of the same size.")));
    }

    /** The digits that a unit lacks and has no place for. */
    public static CheckResult checkHomeless(BiFunction<Board, Unit, DigitSet> answer) {
        return Exercise.check(PracticeBoards.lawful().flatMap(board -> Answers.someUnits(board).map(unit ->
                Answers.about(board, unit, "homeless").returns(withPlaces(board, unit, 0),
                        copy -> answer.apply(copy, unit),
                        actual -> actual.intersect(board.digitsIn(unit)).isEmpty()
                                ? "A digit is homeless if the unit lacks it and no empty cell there can take it."
                                : "A digit that stands in the unit has no place left either, but it has a home."))));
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
