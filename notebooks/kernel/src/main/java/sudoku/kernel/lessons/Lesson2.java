package sudoku.kernel.lessons;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Solver;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Probe;
import sudoku.kernel.check.Question;
import sudoku.methods.CellDomains;

/** Cell domains. */
public final class Lesson2 {
    /** A question about a move that has not been made. */
    @FunctionalInterface
    public interface MoveQuery {
        /** The cells concerned, if the digit were placed in the cell. */
        List<Cell> cells(Board board, Cell cell, int digit);
    }

    private Lesson2() {
    }

    /** The empty cells with exactly one candidate. */
    public static CheckResult checkNakedSingles(Function<Board, List<Cell>> answer) {
        return Exercise.check(PracticeBoards.lawful().map(board -> Answers.pencilled(board, "nakedSingles(board)")
                .lists(withCandidates(board, 1), answer,
                        actual -> actual.stream().allMatch(board::isEmpty)
                                ? "A naked single has exactly one candidate: not none, and not two. List them all."
                                : "A cell that holds a digit is settled already. Look only at board.emptyCells().")));
    }

    /** The peers that would lose a candidate to a move. */
    public static CheckResult checkAffected(MoveQuery answer) {
        return Exercise.check(PracticeBoards.solvable().flatMap(board -> Answers.someEmptyCells(board).flatMap(cell ->
                CellDomains.candidates(board, cell).stream()
                        .mapToObj(digit -> affectedProbe(board, cell, digit, answer)))));
    }

    /** The number of cycles that settle something. */
    public static CheckResult checkCountCycles(ToIntFunction<Board> answer) {
        return Exercise.check(PracticeBoards.solvable().map(board -> {
            int cycles = new CellDomains().run(board.copy()).cycles().size();
            // This answer is free to fill the board in, so it gets a copy of the copy.
            return new Question(board, "countCycles(board)").returns(cycles, copy -> answer.applyAsInt(copy.copy()),
                    actual -> actual == cycles + 1
                    ? "That is one too many. The last cycle settles nothing, and does not count."
                            : "Make the domains once, then call cycle until it returns no cells, counting as you go.");
        }));
    }

    /** Naked singles, placed as soon as they are found. */
    public static CheckResult checkEager(Solver answer) {
        return Answers.checkDeduction("eager", new CellDomains(), answer,
                "A digit placed late in a pass can make a naked single of a cell that you had passed already. Repeat"
                        + " until a whole pass places nothing.",
                "Place a digit only in an empty cell that has exactly one candidate.", "cellDomains", "cycle");
    }

    /** Whether some empty cell has no candidate. */
    public static CheckResult checkIsDeadEnd(Predicate<Board> answer) {
        return Exercise.check(PracticeBoards.all().map(board -> {
            List<Cell> dead = withCandidates(board, 0);
            return Answers.pencilled(board, "isDeadEnd(board)").returns(!dead.isEmpty(), answer::test,
                    actual -> actual ? "Every empty cell here has a candidate left."
                            : dead.get(0) + " has no candidate. One such cell is enough, wherever it is.");
        }));
    }

    private static Probe affectedProbe(Board board, Cell cell, int digit, MoveQuery answer) {
        List<Cell> affected = Answers.placesFor(board, board.cells(), digit).stream()
                .filter(board.peers(cell)::contains)
                .toList();
        return Answers.pencilled(board, "affected(board, " + cell + ", " + digit + ")").lists(affected,
                copy -> answer.cells(copy, cell, digit),
                actual -> "A domain shrinks if its cell is an empty peer that still has " + digit + " as a candidate.");
    }

    private static List<Cell> withCandidates(Board board, int count) {
        return board.emptyCells().stream().filter(cell -> CellDomains.candidates(board, cell).size() == count).toList();
    }
}
