package sudoku.kernel.lessons;

import java.math.BigInteger;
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
import sudoku.runtime.check.Question;

/** Generate-and-test, backtracking and the box scan. */
public final class Lesson1 {
    private static final String LARGEST_FIRST = "largestFirst(board)";
    private static final OffLimits BACKTRACKING = OffLimits.SOLVERS.andNamed("backtrack", "generateAndTest");

    private Lesson1() {
    }

    /** The number of ways to fill the empty cells, rules aside. */
    public static CheckResult checkFillings(Function<Board, BigInteger> answer) {
        return Exercise.check(PracticeBoards.solvable().map(board -> {
            BigInteger fillings = BigInteger.valueOf(board.size()).pow(board.emptyCells().size());
            return new Question(board, "fillings(board)")
                    .returns(fillings, answer, actual -> fillingsHint(board, actual, fillings));
        }));
    }

    /** The board that is left by backtracking that tries the largest digit first. */
    public static CheckResult checkLargestFirst(Solver answer) {
        return Answers.checkBoardOfSearch(LARGEST_FIRST, Lesson1::largestFirst, answer, BACKTRACKING);
    }

    /** Backtracking that tries the largest digit first, and returns whether it solved the board. */
    public static CheckResult checkLargestFirstAndResult(Predicate<Board> answer) {
        return Answers.checkSearch(LARGEST_FIRST, Lesson1::largestFirst, answer, BACKTRACKING);
    }

    /** The box scan for every digit, until it is stuck. */
    public static CheckResult checkBoxScan(Solver answer) {
        return Answers.checkDeduction("boxScan", new BoxScan(), answer,
                "The method places a digit only where a box has exactly one possible cell for it.");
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
        if (fillings.bitLength() >= Integer.SIZE && isWhatIsLeftOf(fillings, actual)) {
            return "This number is large: an int, a long or a double may not hold it exactly.";
        } else if (board.isFull()) {
            return "This board has no empty cell. That leaves one filling: the board as it is.";
        }
        return "This board has " + Hints.count(board.emptyCells().size(), "empty cell") + ", and " + board.size()
                + " digits to choose from.";
    }

    /** Whether a number is what overflow or rounding would make of the exact one. */
    private static boolean isWhatIsLeftOf(BigInteger exact, BigInteger actual) {
        boolean wrapped = actual.intValue() == exact.intValue();
        boolean capped = actual.longValue() == Long.MAX_VALUE || actual.longValue() == Integer.MAX_VALUE;
        boolean rounded = actual.floatValue() == exact.floatValue();
        return wrapped || capped || rounded;
    }
}
