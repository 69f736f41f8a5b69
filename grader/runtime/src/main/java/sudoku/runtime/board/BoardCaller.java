package sudoku.runtime.board;

import sudoku.Board;
import sudoku.SolutionCounter;
import sudoku.Solver;
import sudoku.runtime.child.Caller;
import sudoku.runtime.child.SubmissionLoader;

/**
 * Has a solver solve a board, or a counter count its solutions. The puzzle is the board as a line; for counting, a
 * space and the limit follow. The answer is any count, a space, and the {@link Moves}.
 */
public final class BoardCaller implements Caller {
    private volatile Board board;
    private volatile String count = "";

    @Override
    public void call(SubmissionLoader classes, String puzzle) throws ReflectiveOperationException {
        String[] parts = puzzle.split(" ");
        board = Board.parse(parts[0]);
        if (parts.length == 1) {
            classes.newSolver(Solver.class).solve(board);
        } else {
            count = Long.toString(classes.newCompanion(SolutionCounter.class).count(board, Long.parseLong(parts[1])));
        }
    }

    @Override
    public String answer() {
        // Not +, whose first use takes a JVM longer than most solvers do.
        return count.concat(" ").concat((board == null ? Moves.NONE : Moves.on(board)).toText());
    }

    @Override
    public long progress() {
        return board == null ? 0 : board.history().count();
    }
}
