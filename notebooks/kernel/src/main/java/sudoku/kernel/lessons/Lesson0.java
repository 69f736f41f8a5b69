package sudoku.kernel.lessons;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Probe;
import sudoku.kernel.check.Question;

/** The puzzle as a constraint problem. */
public final class Lesson0 {
    /** A question about two cells of a board. */
    @FunctionalInterface
    public interface CellRelation {
        /** Whether it holds of these two. */
        boolean test(Board board, Cell a, Cell b);
    }

    private Lesson0() {
    }

    /** The number of givens. */
    public static CheckResult checkCountGivens(ToIntFunction<Board> answer) {
        return Exercise.check(PracticeBoards.lawful().map(board -> {
            int givens = (int) board.cells().stream().filter(board::isGiven).count();
            return new Question(board, "countGivens(board)").returns(givens, answer::applyAsInt,
                    actual -> actual == givens + board.history().standing().size() && actual != givens
                            ? "The digit in italics was placed later. It fills a cell, but it is not a given."
                            : "Visit each of board.cells() once, and count those for which board.isGiven is true.");
        }));
    }

    /** Whether two cells share a unit. */
    public static CheckResult checkArePeers(CellRelation answer) {
        return Exercise.check(Stream.of(Board.empty(4), Board.empty(9)).flatMap(board ->
                Stream.of(new Cell(1, 1), new Cell(2, 3), new Cell(3, 4), new Cell(4, 2))
                        .flatMap(a -> board.cells().stream().map(b -> peersProbe(board, a, b, answer)))));
    }

    /** Whether a board, full or not, breaks a rule. */
    public static CheckResult checkBreaksRule(Predicate<Board> answer) {
        return Exercise.check(PracticeBoards.all().map(board -> {
            String hint = Clash.find(board)
                    .map(clash -> "Look: " + clash + ". Does your code look at every unit, and every cell of it?")
                    .orElse("No unit here holds a digit twice. An empty cell reads as 0, which is not a digit;"
                            + " and each unit needs a fresh start.");
            return new Question(board, "breaksRule(board)")
                    .returns(Clash.find(board).isPresent(), answer::test, actual -> hint);
        }));
    }

    /** The cells that hold the same digit as one of their peers. */
    public static CheckResult checkClashingCells(Function<Board, List<Cell>> answer) {
        return Exercise.check(PracticeBoards.all().map(board -> {
            List<Cell> clashing = board.cells().stream()
                    .filter(cell -> board.digitsIn(board.peers(cell)).contains(board.digitAt(cell)))
                    .toList();
            return new Question(board, "clashingCells(board)", picture -> picture.ring(clashing))
                    .returns(clashing, Answers.inReadingOrder(answer), actual -> clashingHint(actual, clashing));
        }));
    }

    private static Probe peersProbe(Board board, Cell a, Cell b, CellRelation answer) {
        boolean peers = board.peers(a).contains(b);
        return new Question(board, "arePeers(board, " + a + ", " + b + ")", picture -> picture.ring(a, b))
                .returns(peers, copy -> answer.test(copy, a, b), actual -> a.equals(b) ? "A cell is not its own peer."
                        : "Rows and columns count from 1, so subtract 1 before you divide by board.boxSize()."
                                + " Two cells share a box when both their bands of rows and of columns agree.");
    }

    private static String clashingHint(List<Cell> actual, List<Cell> clashing) {
        if (!clashing.containsAll(actual)) {
            return "Two empty cells do not clash, although both read as 0.";
        }
        return actual.containsAll(clashing) ? "List a cell once, however many peers it clashes with."
                : "Both cells of a clash belong in the list, whether they are givens or not.";
    }
}
