package sudoku.kernel.lessons;

import java.util.ArrayList;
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
import sudoku.runtime.check.OffLimits;
import sudoku.runtime.check.Probe;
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
        List<Probe> probes = SolverProbes.forDeduction("hiddenOnly(board)", Lesson4::hiddenOnly, answer,
                "The method places a digit only where a unit has exactly one place for it.");
        return Exercise.checkSolver(probes, answer, OffLimits.SOLVERS);
    }

    /** The board flipped over its diagonal. */
    public static CheckResult checkFlip(UnaryOperator<Board> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.solvable()) {
            Question question = new Question(board, "flip(board)");
            probes.add(question.makes(flipped(board), answer, actual -> flipHint(board, actual)));
        }
        return Exercise.check(probes);
    }

    /** The digits that a unit lacks and has no place for. */
    public static CheckResult checkHomeless(BiFunction<Board, Unit, DigitSet> answer) {
        return checkDigitsWithPlaces("homeless", 0, answer);
    }

    /** The model for {@link #checkHiddenOnly}. */
    static void hiddenOnly(Board board) {
        boolean progress = true;
        while (progress) {
            progress = false;
            for (Unit unit : board.units()) {
                for (int digit : UnitDomains.lacking(board, unit)) {
                    List<Cell> places = Answers.placesFor(board, unit.cells(), digit);
                    if (places.size() == 1) {
                        board.place(places.get(0), digit, "its only place in " + unit);
                        progress = true;
                    }
                }
            }
        }
    }

    /** The model for {@link #checkFlip}. */
    static Board flipped(Board board) {
        int[][] digits = new int[board.size()][board.size()];
        for (Cell cell : board.cells()) {
            digits[cell.column() - 1][cell.row() - 1] = board.digitAt(cell);
        }
        return Board.of(digits);
    }

    /** Checks a method that gives the digits which a unit lacks, and has just so many places for. */
    private static CheckResult checkDigitsWithPlaces(String method, int places,
            BiFunction<Board, Unit, DigitSet> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.lawful()) {
            for (Unit unit : Questions.someUnits(board)) {
                DigitSet expected = Answers.digitsWhere(UnitDomains.lacking(board, unit),
                        digit -> Answers.placesFor(board, unit.cells(), digit).size() == places);
                Question question = Questions.aboutUnit(board, unit, method);
                probes.add(question.returns(expected, copy -> answer.apply(copy, unit),
                        actual -> Hints.onDigit(board, unit, Hints.differing(actual, expected))));
            }
        }
        return Exercise.check(probes);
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
        String digit = "The " + board.digitAt(from) + " at " + from;
        if (!board.isGiven(from)) {
            digit += ", which is not a given,";
        }
        return from.equals(to) ? digit + " is on the diagonal, and stays there." : digit + " belongs at " + to + ".";
    }
}
