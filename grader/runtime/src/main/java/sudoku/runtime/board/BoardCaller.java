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
    /** Null until the puzzle has been read. */
    private volatile Board board;
    private volatile String count = "";

    @Override
    public void call(SubmissionLoader classes, String puzzle) throws ReflectiveOperationException {
        String[] givensAndLimit = puzzle.split(" ");
        board = Board.parse(givensAndLimit[0]);
        if (givensAndLimit.length == 1) {
            classes.newSolver(Solver.class).solve(board);
        } else {
            long limit = Long.parseLong(givensAndLimit[1]);
            SolutionCounter counter = classes.newCompanion(SolutionCounter.class);
            count = Long.toString(counter.count(board, limit));
        }
    }

    @Override
    public String answer() {
        Moves moves = board == null ? Moves.NONE : Moves.on(board);
        return count + " " + moves.toText();
    }

    @Override
    public long progress() {
        return board == null ? 0 : board.history().count();
    }
}
