package sudoku.kernel.lessons;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Solver;
import sudoku.methods.Backtracking;
import sudoku.methods.BoxScan;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.OffLimits;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Question;

/** Generate-and-test, backtracking and the box scan. */
public final class Lesson1 {
    private Lesson1() {
    }

    /** The number of ways to fill the empty cells, rules aside. */
    public static CheckResult checkFillings(Function<Board, BigInteger> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.solvable()) {
            BigInteger fillings = BigInteger.valueOf(board.size()).pow(board.emptyCells().size());
            Question question = new Question(board, "fillings(board)");
            probes.add(question.returns(fillings, answer, actual -> fillingsHint(board, actual, fillings)));
        }
        return Exercise.check(probes);
    }

    /** Backtracking that tries the largest digit first, and returns whether it solved the board. */
    public static CheckResult checkLargestFirstAndResult(Predicate<Board> answer) {
        List<Probe> probes = SolverProbes.forSearch("largestFirst(board)", Lesson1::largestFirst, answer);
        return Exercise.checkSolver(probes, answer::test, OffLimits.SOLVERS.andNamed("backtrack", "generateAndTest"));
    }

    /** The box scan for every digit, until it is stuck. */
    public static CheckResult checkBoxScan(Solver answer) {
        List<Probe> probes = SolverProbes.forDeduction("boxScan(board)", new BoxScan(), answer,
                "The method places a digit only where a box has exactly one possible cell for it.");
        return Exercise.checkSolver(probes, answer, OffLimits.SOLVERS);
    }

    /** Largest first is smallest first with the digits renamed back to front. */
    private static Board largestFirst(Board board) {
        Board mirrored = Board.empty(board.size());
        copyMirrored(board, mirrored);
        new Backtracking().solve(mirrored);
        Board result = board.copy();
        copyMirrored(mirrored, result);
        return result;
    }

    private static void copyMirrored(Board from, Board to) {
        for (Cell cell : from.cells()) {
            if (!from.isEmpty(cell)) {
                to.place(cell, from.size() + 1 - from.digitAt(cell));
            }
        }
    }

    private static String fillingsHint(Board board, BigInteger actual, BigInteger fillings) {
        if (fillings.bitLength() >= Integer.SIZE && hasLostPrecision(actual, fillings)) {
            return "This number is large: an int, a long or a double may not hold it exactly.";
        }
        if (board.isFull()) {
            return "This board has no empty cell. That leaves one filling: the board as it is.";
        }
        return "This board has " + Hints.count(board.emptyCells().size(), "empty cell") + ", and " + board.size()
                + " digits to choose from.";
    }

    /** Whether a number is what overflow or rounding would make of the exact one. */
    private static boolean hasLostPrecision(BigInteger actual, BigInteger exact) {
        boolean wrapped = actual.intValue() == exact.intValue();
        boolean capped = actual.longValue() == Long.MAX_VALUE || actual.longValue() == Integer.MAX_VALUE;
        boolean rounded = actual.floatValue() == exact.floatValue();
        return wrapped || capped || rounded;
    }
}
