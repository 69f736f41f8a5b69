package sudoku.kernel.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.Board;
import sudoku.Clash;
import sudoku.Solver;
import sudoku.draw.Picture;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.ReportPuzzles;
import sudoku.runtime.board.BoardVerdict;
import sudoku.runtime.check.GuardedCall;
import sudoku.runtime.check.Trouble;

/**
 * What any solver, a student's too, did to a board under a {@link Guard}.
 *
 * @param board as the solver left it, with its history
 * @param summary how it ended, in a sentence or two
 */
public record SolverRun(Board board, boolean solved, String summary, Optional<Trouble> trouble, String printed) {
    /** Runs the solver on a copy of a board, which may have any number of solutions. */
    public static SolverRun of(Solver solver, Board start) {
        Board board = start.copy();
        GuardedCall<Board> result = Guard.STANDARD.run(() -> {
            solver.solve(board);
            return board;
        });
        String summary = result.trouble().map(Trouble::inWords)
                .orElseGet(() -> describe(board));
        return new SolverRun(board, result.trouble().isEmpty() && board.isSolved(), summary, result.trouble(),
                result.printed());
    }

    /** Runs the solver on each of the report's problems, and has the grader's own judge look at the boards. */
    public static List<SolverRun> onProblems(Solver solver) {
        return ReportPuzzles.PROBLEMS.stream().map(problem -> on(problem, solver)).toList();
    }

    /** The numbers of the problems that these runs solved, as the report's table writes them: {@code 1,3}. */
    public static String solvedAmong(List<SolverRun> runs) {
        return IntStream.range(0, runs.size())
                .filter(index -> runs.get(index).solved())
                .mapToObj(index -> Integer.toString(index + 1))
                .collect(Collectors.joining(","));
    }

    /** The board, over the summary. */
    public Picture picture() {
        return Picture.of(board).caption(summary);
    }

    private static SolverRun on(Puzzle problem, Solver solver) {
        SolverRun run = of(solver, problem.board());
        BoardVerdict verdict = BoardVerdict.of(problem, run.board().history().standing());
        String summary = run.trouble().isPresent() ? run.summary() : verdict.outcome() + ". " + verdict.detail();
        return new SolverRun(run.board(), run.solved(), problem + ": " + summary.strip(), run.trouble(),
                run.printed());
    }

    private static String describe(Board board) {
        int left = board.emptyCells().size();
        return Clash.find(board).map(clash -> "A rule is broken: " + clash + ".")
                .orElse(left == 0 ? "Solved." : left + (left == 1 ? " cell is" : " cells are") + " left.");
    }
}
