package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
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
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.lawful()) {
            int givens = (int) board.cells().stream().filter(board::isGiven).count();
            Question question = new Question(board, "countGivens(board)");
            probes.add(question.returns(givens, answer::applyAsInt, actual -> givensHint(board, actual)));
        }
        return Exercise.check(probes);
    }

    /** Whether two cells share a unit. */
    public static CheckResult checkArePeers(CellRelation answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : List.of(Board.empty(4), Board.empty(9))) {
            for (Cell a : board.cells()) {
                boolean isOnTheRisingDiagonal = a.row() + a.column() == board.size() + 1;
                if (PracticeBoards.isSmall(board) || isOnTheRisingDiagonal) {
                    for (Cell b : board.cells()) {
                        probes.add(peersProbe(board, a, b, answer));
                    }
                }
            }
        }
        OffLimits geometry = OffLimits.SOLVERS.and("sudoku\\.Board#(peers|unitsOf|units|rows?|columns?|box|boxes)$");
        return Exercise.check(probes, geometry);
    }

    /** Whether a board, full or not, breaks a rule. */
    public static CheckResult checkBreaksRule(Predicate<Board> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.all()) {
            boolean breaksRule = Clash.find(board).isPresent();
            Question question = new Question(board, "breaksRule(board)");
            probes.add(question.returns(breaksRule, answer::test, actual -> ruleHint(board)));
        }
        return Exercise.check(probes,
                OffLimits.SOLVERS.andNamed("Clash#find", "Contradiction#clashOn", "PencilMarks#contradiction"));
    }

    /** The cells that hold the same digit as one of their peers. */
    public static CheckResult checkClashingCells(Function<Board, List<Cell>> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.all()) {
            List<Cell> clashing = board.cells().stream()
                    .filter(cell -> board.digitsIn(board.peers(cell)).contains(board.digitAt(cell)))
                    .toList();
            Question question = new Question(board, "clashingCells(board)");
            probes.add(question.lists(clashing, answer, actual -> clashingHint(board, actual, clashing)));
        }
        return Exercise.check(probes);
    }

    private static Probe peersProbe(Board board, Cell a, Cell b, CellRelation answer) {
        boolean arePeers = board.peers(a).contains(b);
        // Another object for the same cell shows up an answer that compares cells with ==.
        Cell copyOfB = new Cell(b.row(), b.column());
        String call = "arePeers(board, " + a + ", " + b + ")";
        return new Question(board, call, picture -> picture.ring(a, b)).returns(arePeers,
                copy -> answer.test(copy, a, copyOfB),
                actual -> a.equals(b) ? ownPeerHint(board, a, answer) : peersHint(board, a, b));
    }

    private static String givensHint(Board board, int actual) {
        int cells = board.cells().size();
        if (actual > cells) {
            return "That is more than the " + cells + " cells of this board.";
        }
        boolean hasPlacedDigits = !board.history().standing().isEmpty();
        int filled = cells - board.emptyCells().size();
        if (hasPlacedDigits && actual == filled) {
            return "A digit in italics was placed later. It fills a cell, but it is not a given.";
        }
        return Hints.NONE;
    }

    private static String ownPeerHint(Board board, Cell cell, CellRelation answer) {
        boolean failsOnOneObjectToo = answer.test(board.copy(), cell, cell);
        if (failsOnOneObjectToo) {
            return "A cell is not its own peer.";
        }
        return "These are two objects that name the same cell. Compare cells with equals, and not with ==.";
    }

    private static String peersHint(Board board, Cell a, Cell b) {
        if (a.row() == b.row()) {
            return "These two share a row, and that is enough.";
        }
        if (a.column() == b.column()) {
            return "These two share a column, and that is enough.";
        }
        String width = "This board's boxes are " + board.boxSize() + " cells wide. ";
        Unit first = Answers.boxOf(board, a);
        Unit second = Answers.boxOf(board, b);
        if (first.equals(second)) {
            return width + "Both cells are in " + first + ".";
        }
        return width + a + " is in " + first + ", and " + b + " in " + second + ".";
    }

    private static String ruleHint(Board board) {
        Optional<Clash> clash = Clash.find(board);
        if (clash.isPresent()) {
            return "Look: " + clash.get() + ".";
        }
        // Full boards are tried first, so an answer that fails only now has tripped over the empty cells.
        boolean hasTwoGaps = board.units().stream().anyMatch(unit -> board.digitsIn(unit).size() < board.size() - 1);
        if (hasTwoGaps && PracticeBoards.isSmall(board)) {
            return "No unit here holds a digit twice. An empty cell reads as 0, which is not a digit.";
        }
        return "No unit here holds a digit twice.";
    }

    private static String clashingHint(Board board, List<Cell> actual, List<Cell> clashing) {
        Cell cell = Hints.differing(actual, clashing);
        if (board.isEmpty(cell)) {
            return "An empty cell clashes with nothing, although it reads as 0.";
        }
        if (!clashing.contains(cell)) {
            return cell + " differs from all its peers.";
        }
        Cell twin = board.peers(cell).stream()
                .filter(peer -> board.digitAt(peer) == board.digitAt(cell))
                .findFirst().orElseThrow();
        Unit shared = board.unitsOf(cell).stream().filter(unit -> unit.contains(twin)).findFirst().orElseThrow();
        String hint = cell + " holds the same digit as " + twin + ", in " + shared + ".";
        return actual.contains(twin) ? hint + " Both cells of a clash belong in the list." : hint;
    }
}
