package sudoku.kernel.lessons;

import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.Solver;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Question;
import sudoku.methods.Backtracking;
import sudoku.methods.BoxScan;

/** Generate-and-test, backtracking and the box scan. */
public final class Lesson1 {
    private static final String LARGEST_FIRST = "largestFirst(board)";

    private Lesson1() {
    }

    /** The number of ways to fill the empty cells, rules aside. */
    public static CheckResult checkFillings(Function<Board, BigInteger> answer) {
        return Exercise.check(PracticeBoards.solvable().map(board -> {
            BigInteger fillings = BigInteger.valueOf(board.size()).pow(board.emptyCells().size());
            return new Question(board, "fillings(board)").returns(fillings, answer,
                    actual -> "Each empty cell multiplies the number of fillings by board.size(), and with none there"
                            + " is one filling." + (fillings.bitLength() < Integer.SIZE ? ""
                                    : " This one is large: an int, a long or a double may not hold it exactly."));
        }));
    }

    /** The board that is left by backtracking that tries the largest digit first. */
    public static CheckResult checkLargestFirst(Solver answer) {
        return Answers.checkBoardOfSearch(LARGEST_FIRST, Lesson1::largestFirst, answer, Lesson1::largestFirstHint);
    }

    /** Backtracking that tries the largest digit first, and returns whether it solved the board. */
    public static CheckResult checkLargestFirstAndResult(Predicate<Board> answer) {
        return Answers.checkSearch(LARGEST_FIRST, Lesson1::largestFirst, answer, Lesson1::largestFirstHint);
    }

    /** The box scan for every digit, until it is stuck. */
    public static CheckResult checkBoxScan(Solver answer) {
        return Answers.checkDeduction("boxScan", new BoxScan(), answer,
                "A digit that you place can open the way for one that you scanned earlier. Go through all the digits"
                        + " again, until a whole round places nothing.",
                "Place a digit only where the box has exactly one possible cell for it.");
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

    private static String largestFirstHint(Board actual, Board expected) {
        if (actual.isSolved()) {
            return "That is a solution, but not the first that you meet if you take the cells in reading order and"
                    + " the digits from board.size() down.";
        }
        if (Clash.find(actual).isPresent()) {
            return "Place a digit only if it fits.";
        }
        return expected.isSolved() ? "Try every digit from board.size() down to 1, and erase each guess that fails."
                : "This board has no solution, so every guess fails. Erase each one before you give up.";
    }
}
