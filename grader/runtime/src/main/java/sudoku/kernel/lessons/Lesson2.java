package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Move;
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
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.lawful()) {
            List<Cell> singles = withCandidates(board, 1);
            Question question = Questions.pencilled(board, "nakedSingles(board)");
            probes.add(question.lists(singles, answer,
                    actual -> Hints.onCell(board, Hints.differing(actual, singles))));
        }
        return Exercise.check(probes, OffLimits.SOLVERS.andNamed("cycle"));
    }

    /** The peers that would lose a candidate to a move. */
    public static CheckResult checkAffected(MoveQuery answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.solvable()) {
            for (Cell cell : Questions.someEmptyCells(board)) {
                for (int digit : CellDomains.candidates(board, cell)) {
                    probes.add(affectedProbe(board, cell, digit, answer));
                }
            }
        }
        return Exercise.check(probes, OffLimits.SOLVERS.andNamed("PencilMarks#places"));
    }

    /** The number of cycles that settle something. */
    public static CheckResult checkCountCycles(ToIntFunction<Board> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.solvable()) {
            List<Cycle> cycles = new CellDomains().run(board.copy()).cycles();
            Question question = new Question(board, "countCycles(board)");
            // This answer is free to fill the board in, so it gets a copy of the copy that must stay as it is.
            probes.add(question.returns(cycles.size(), copy -> answer.applyAsInt(copy.copy()),
                    actual -> cyclesHint(cycles)));
        }
        return Exercise.check(probes);
    }

    /** Naked singles, placed as soon as they are found. */
    public static CheckResult checkEager(Solver answer) {
        List<Probe> probes = SolverProbes.forDeduction("eager(board)", new CellDomains(), answer,
                "The method places a digit only in an empty cell that has exactly one candidate.");
        probes.add(eagernessProbe(answer));
        OffLimits givenLoop = OffLimits.SOLVERS.andNamed("cellDomains", "cycle", "settle", "domainsOf")
                .because("In this exercise the loop is your own, and it keeps no map of domains.");
        return Exercise.checkSolver(probes, answer, givenLoop);
    }

    /** Whether some empty cell has no candidate. */
    public static CheckResult checkIsDeadEnd(Predicate<Board> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.all()) {
            List<Cell> dead = withCandidates(board, 0);
            Question question = Questions.pencilled(board, "isDeadEnd(board)");
            probes.add(question.returns(!dead.isEmpty(), answer::test, actual -> deadEndHint(board, dead)));
        }
        return Exercise.check(probes, OffLimits.SOLVERS.andNamed("PencilMarks#contradiction"));
    }

    private static Probe affectedProbe(Board board, Cell cell, int digit, MoveQuery answer) {
        List<Cell> affected = Answers.placesFor(board, board.cells(), digit).stream()
                .filter(board.peers(cell)::contains)
                .toList();
        Question question = Questions.pencilled(board, "affected(board, " + cell + ", " + digit + ")");
        return question.lists(affected, copy -> answer.cells(copy, cell, digit),
                actual -> affectedHint(board, cell, digit, Hints.differing(actual, affected)));
    }

    /** In whatever order an answer goes over this board, it meets some single before that single's cycle has come. */
    private static Probe eagernessProbe(Solver answer) {
        Run inCycles = new CellDomains().run(ReportPuzzles.PROBLEM_1.board());
        Question question = new Question(ReportPuzzles.PROBLEM_1.board(), "eager(board)");
        return question.causes("each naked single placed as soon as it is seen", board -> {
            answer.solve(board);
            if (!goCycleByCycle(board.history().standing(), inCycles)) {
                return Optional.empty();
            }
            return Optional.of(new WrongAnswer("It made its moves cycle by cycle, as cellDomains does.",
                    "A single that appears during a pass was kept waiting for the next one."));
        });
    }

    private static boolean goCycleByCycle(List<Move> moves, Run inCycles) {
        int latestCycle = 0;
        for (Move move : moves) {
            int cycle = inCycles.cycleOf(move.cell()).orElseThrow();
            if (cycle < latestCycle) {
                return false;
            }
            latestCycle = cycle;
        }
        return true;
    }

    private static String affectedHint(Board board, Cell cell, int digit, Cell other) {
        if (other.equals(cell)) {
            return "The cell itself takes the digit. The question is about the other cells.";
        }
        if (!board.peers(cell).contains(other)) {
            return other + " is not a peer of " + cell + ".";
        }
        String onOther = Hints.onCell(board, other);
        if (!board.isEmpty(other)) {
            return onOther;
        }
        if (CellDomains.candidates(board, other).contains(digit)) {
            return onOther + " It is a peer, so it would lose the " + digit + ".";
        }
        return onOther + " So it cannot lose a " + digit + ".";
    }

    private static String cyclesHint(List<Cycle> cycles) {
        if (cycles.isEmpty()) {
            return "On this board even the first cycle settles nothing.";
        }
        List<String> clauses = new ArrayList<>();
        for (int index = 0; index < cycles.size(); index++) {
            int settled = cycles.get(index).steps().size();
            clauses.add("cycle " + (index + 1) + " settles " + Hints.count(settled, "cell"));
        }
        return "On this board " + String.join(", ", clauses) + ", and no later cycle settles any.";
    }

    private static String deadEndHint(Board board, List<Cell> dead) {
        return dead.isEmpty() ? "No empty cell here is without a candidate." : Hints.onCell(board, dead.get(0));
    }

    private static List<Cell> withCandidates(Board board, int count) {
        return board.emptyCells().stream().filter(cell -> CellDomains.candidates(board, cell).size() == count).toList();
    }
}
