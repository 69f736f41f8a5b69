package sudoku.kernel.lessons;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.Unit;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.OffLimits;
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
        return Exercise.check(Stream.of(Board.empty(4), Board.empty(9)).flatMap(board -> board.cells().stream()
                        .filter(a -> board.size() == 4 || a.row() + a.column() == 10)
                        .flatMap(a -> board.cells().stream().map(b -> peersProbe(board, a, b, answer)))),
                OffLimits.SOLVERS.and("sudoku\\.Board#(peers|unitsOf)"));
    }

    /** Whether a board, full or not, breaks a rule. */
    public static CheckResult checkBreaksRule(Predicate<Board> answer) {
        return Exercise.check(PracticeBoards.all().map(board -> {
            String hint = Clash.find(board)
                    .map(clash -> "Look: " + clash + ". Does your code look at every unit, and every cell of it?")
                    .orElse("No unit here holds a digit twice." + (board.isFull() ? " Each unit needs a fresh start."
                            : " An empty cell reads as 0, which is not a digit."));
            return new Question(board, "breaksRule(board)")
                    .returns(Clash.find(board).isPresent(), answer::test, actual -> hint);
        }), OffLimits.SOLVERS.and("sudoku\\.Clash#find"));
    }

    /** The cells that hold the same digit as one of their peers. */
    public static CheckResult checkClashingCells(Function<Board, List<Cell>> answer) {
        return Exercise.check(PracticeBoards.all().map(board -> {
            List<Cell> clashing = board.cells().stream()
                    .filter(cell -> board.digitsIn(board.peers(cell)).contains(board.digitAt(cell)))
                    .toList();
            return new Question(board, "clashingCells(board)")
                    .lists(clashing, answer, actual -> clashingHint(board, actual, clashing));
        }));
    }

    private static Probe peersProbe(Board board, Cell a, Cell b, CellRelation answer) {
        boolean peers = board.peers(a).contains(b);
        return new Question(board, "arePeers(board, " + a + ", " + b + ")", picture -> picture.ring(a, b))
                .returns(peers, copy -> answer.test(copy, a, new Cell(b.row(), b.column())),
                        actual -> peersHint(a, b, peers));
    }

    private static String peersHint(Cell a, Cell b, boolean peers) {
        if (a.equals(b)) {
            return "A cell is not its own peer. Compare cells with equals: two objects can name the same cell.";
        } else if (a.row() == b.row() || a.column() == b.column()) {
            return "These two share a " + (a.row() == b.row() ? "row" : "column") + ", and that is enough.";
        }
        return (peers ? "These two share a box." : "These two share no row, column or box.") + " Two cells share a box"
                + " when (row - 1) / board.boxSize() is the same for both, and so is that of their columns.";
    }

    private static String clashingHint(Board board, List<Cell> actual, List<Cell> clashing) {
        Optional<Cell> extra = Answers.firstAbsent(actual, clashing);
        if (extra.isPresent()) {
            return board.isEmpty(extra.get()) ? "An empty cell clashes with nothing, although it reads as 0."
                    : extra.get() + " differs from all its peers. A cell is not its own peer.";
        }
        Cell missed = Answers.firstAbsent(clashing, actual).orElseThrow();
        Cell twin = board.peers(missed).stream().filter(peer -> board.digitAt(peer) == board.digitAt(missed))
                .findFirst().orElseThrow();
        Unit shared = board.unitsOf(missed).stream().filter(unit -> unit.contains(twin)).findFirst().orElseThrow();
        return missed + " holds the same digit as " + twin + ", in " + shared + "."
                + (actual.contains(twin) ? " Both cells of a clash belong in the list." : "");
    }
}
