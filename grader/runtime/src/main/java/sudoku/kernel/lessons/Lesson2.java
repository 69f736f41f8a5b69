package sudoku.kernel.lessons;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Solver;
import sudoku.methods.CellDomains;
import sudoku.methods.Cycle;
import sudoku.methods.Run;
import sudoku.puzzles.ReportPuzzles;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.OffLimits;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Question;
import sudoku.runtime.check.WrongAnswer;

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
        return Exercise.check(PracticeBoards.lawful().map(board -> {
            List<Cell> singles = withCandidates(board, 1);
            return Answers.pencilled(board, "nakedSingles(board)")
                    .lists(singles, answer, actual -> Hints.onCell(board, Hints.differing(actual, singles)));
        }), OffLimits.SOLVERS.andNamed("cycle"));
    }

    /** The peers that would lose a candidate to a move. */
    public static CheckResult checkAffected(MoveQuery answer) {
        return Exercise.check(PracticeBoards.solvable().flatMap(board -> Answers.someEmptyCells(board).flatMap(cell ->
                CellDomains.candidates(board, cell).stream()
                        .mapToObj(digit -> affectedProbe(board, cell, digit, answer)))),
                OffLimits.SOLVERS.andNamed("PencilMarks#places"));
    }

    /** The number of cycles that settle something. */
    public static CheckResult checkCountCycles(ToIntFunction<Board> answer) {
        return Exercise.check(PracticeBoards.solvable().map(board -> {
            List<Cycle> cycles = new CellDomains().run(board.copy()).cycles();
            // This answer is free to fill the board in, so it gets a copy of the copy.
            return new Question(board, "countCycles(board)")
                    .returns(cycles.size(), copy -> answer.applyAsInt(copy.copy()), actual -> cyclesHint(cycles));
        }));
    }

    /** Naked singles, placed as soon as they are found. */
    public static CheckResult checkEager(Solver answer) {
        Stream<Probe> boards = Answers.deductionProbes("eager", new CellDomains(), answer,
                "The method places a digit only in an empty cell that has exactly one candidate.");
        return Exercise.checkSolver(Stream.concat(boards, Stream.of(impatienceProbe(answer))), answer,
                OffLimits.SOLVERS.andNamed("cellDomains", "cycle", "settle", "domainsOf")
                        .because("In this exercise the loop is your own, and it keeps no map of domains."));
    }

    /** Whether some empty cell has no candidate. */
    public static CheckResult checkIsDeadEnd(Predicate<Board> answer) {
        return Exercise.check(PracticeBoards.all().map(board -> {
            List<Cell> dead = withCandidates(board, 0);
            return Answers.pencilled(board, "isDeadEnd(board)").returns(!dead.isEmpty(), answer::test,
                    actual -> actual ? "No empty cell here is without a candidate." : Hints.onCell(board, dead.get(0)));
        }), OffLimits.SOLVERS.andNamed("PencilMarks#contradiction"));
    }

    private static String cyclesHint(List<Cycle> cycles) {
        if (cycles.isEmpty()) {
            return "On this board even the first cycle settles nothing.";
        }
        StringBuilder hint = new StringBuilder("On this board ");
        for (int index = 0; index < cycles.size(); index++) {
            hint.append("cycle " + (index + 1) + " settles " + Hints.count(cycles.get(index).steps().size(), "cell"));
            hint.append(", ");
        }
        return hint + "and no later cycle settles any.";
    }

    /** In whatever order an answer goes over this board, it meets some single before that single's cycle has come. */
    private static Probe impatienceProbe(Solver answer) {
        Run cycles = new CellDomains().run(ReportPuzzles.PROBLEM_1.board());
        return new Question(ReportPuzzles.PROBLEM_1.board(), "eager(board)")
                .causes("each naked single placed as soon as it is seen", board -> {
                    answer.solve(board);
                    List<Integer> order = board.history().standing().stream()
                            .map(move -> cycles.cycleOf(move.cell()).orElseThrow()).toList();
                    if (!order.equals(order.stream().sorted().toList())) {
                        return Optional.empty();
                    }
                    return Optional.of(new WrongAnswer("It made its moves cycle by cycle, as cellDomains does.",
                            "A single that appears during a pass was kept waiting for the next one."));
                });
    }

    private static Probe affectedProbe(Board board, Cell cell, int digit, MoveQuery answer) {
        List<Cell> affected = Answers.placesFor(board, board.cells(), digit).stream()
                .filter(board.peers(cell)::contains)
                .toList();
        return Answers.pencilled(board, "affected(board, " + cell + ", " + digit + ")").lists(affected,
                copy -> answer.cells(copy, cell, digit),
                actual -> affectedHint(board, cell, digit, Hints.differing(actual, affected)));
    }

    private static String affectedHint(Board board, Cell cell, int digit, Cell other) {
        if (!board.peers(cell).contains(other)) {
            return other.equals(cell) ? "The cell itself takes the digit. The question is about the other cells."
                    : other + " is not a peer of " + cell + ".";
        } else if (!board.isEmpty(other)) {
            return Hints.onCell(board, other);
        }
        return Hints.onCell(board, other) + (CellDomains.candidates(board, other).contains(digit)
                ? " It is a peer, so it would lose the " : " So it cannot lose a ") + digit + ".";
    }

    private static List<Cell> withCandidates(Board board, int count) {
        return board.emptyCells().stream().filter(cell -> CellDomains.candidates(board, cell).size() == count).toList();
    }
}
