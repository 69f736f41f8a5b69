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
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.OffLimits;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Question;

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
            return new Question(board, "countGivens(board)")
                    .returns(givens, answer::applyAsInt, actual -> givensHint(board, actual));
        }));
    }

    /** Whether two cells share a unit. */
    public static CheckResult checkArePeers(CellRelation answer) {
        return Exercise.check(Stream.of(Board.empty(4), Board.empty(9)).flatMap(board -> board.cells().stream()
                        .filter(a -> board.size() == 4 || a.row() + a.column() == 10)
                        .flatMap(a -> board.cells().stream().map(b -> peersProbe(board, a, b, answer)))),
                OffLimits.SOLVERS.and("sudoku\\.Board#(peers|unitsOf|units|rows?|columns?|box|boxes)$"));
    }

    /** Whether a board, full or not, breaks a rule. */
    public static CheckResult checkBreaksRule(Predicate<Board> answer) {
        return Exercise.check(PracticeBoards.all().map(board -> {
            Optional<Clash> clash = Clash.find(board);
            String hint = clash.map(found -> "Look: " + found + ".").orElseGet(() -> lawfulHint(board));
            return new Question(board, "breaksRule(board)").returns(clash.isPresent(), answer::test, actual -> hint);
        }), OffLimits.SOLVERS.andNamed("Clash#find", "Contradiction#clashOn", "PencilMarks#contradiction"));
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
                        actual -> a.equals(b) ? ownPeerHint(answer.test(board.copy(), a, a)) : peersHint(board, a, b));
    }

    private static String givensHint(Board board, int actual) {
        int cells = board.cells().size();
        if (actual > cells) {
            return "That is more than the " + cells + " cells of this board.";
        }
        boolean hasPlacedDigits = !board.history().standing().isEmpty();
        return hasPlacedDigits && actual == cells - board.emptyCells().size()
                ? "A digit in italics was placed later. It fills a cell, but it is not a given." : Hints.NONE;
    }

    private static String ownPeerHint(boolean failsOnOneObjectToo) {
        return failsOnOneObjectToo ? "A cell is not its own peer."
                : "These are two objects that name the same cell. Compare cells with equals, and not with ==.";
    }

    private static String peersHint(Board board, Cell a, Cell b) {
        if (a.row() == b.row() || a.column() == b.column()) {
            return "These two share a " + (a.row() == b.row() ? "row" : "column") + ", and that is enough.";
        }
        Unit first = board.unitsOf(a).get(2);
        Unit second = board.unitsOf(b).get(2);
        return "This board's boxes are " + board.boxSize() + " cells wide. " + (first.equals(second)
                ? "Both cells are in " + first + "." : a + " is in " + first + ", and " + b + " in " + second + ".");
    }

    /** Full boards are tried first, so an answer that fails only now has tripped over the empty cells. */
    private static String lawfulHint(Board board) {
        boolean hasTwoGaps = board.units().stream().anyMatch(unit -> board.digitsIn(unit).size() < board.size() - 1);
        return "No unit here holds a digit twice."
                + (hasTwoGaps && board.size() == 4 ? " An empty cell reads as 0, which is not a digit." : "");
    }

    private static String clashingHint(Board board, List<Cell> actual, List<Cell> clashing) {
        Optional<Cell> extra = Answers.firstAbsent(actual, clashing);
        if (extra.isPresent()) {
            return board.isEmpty(extra.get()) ? "An empty cell clashes with nothing, although it reads as 0."
                    : extra.get() + " differs from all its peers.";
        }
        Cell missed = Answers.firstAbsent(clashing, actual).orElseThrow();
        Cell twin = board.peers(missed).stream().filter(peer -> board.digitAt(peer) == board.digitAt(missed))
                .findFirst().orElseThrow();
        Unit shared = board.unitsOf(missed).stream().filter(unit -> unit.contains(twin)).findFirst().orElseThrow();
        return missed + " holds the same digit as " + twin + ", in " + shared + "."
                + (actual.contains(twin) ? " Both cells of a clash belong in the list." : "");
    }
}
