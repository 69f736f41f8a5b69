package sudoku.runtime.board;

import sudoku.Board;
import sudoku.Solver;
import sudoku.runtime.child.Caller;
import sudoku.runtime.child.SubmissionLoader;

/** Has a solver solve a board against the clock. The answer is just the board that it leaves, as a line. */
public final class RaceCaller implements Caller {
    private volatile String solved = "";

    @Override
    public void call(SubmissionLoader classes, String puzzle) throws ReflectiveOperationException {
        Board board = Board.parse(puzzle);
        classes.newSolver(Solver.class).solve(board);
        solved = board.toLine();
    }

    @Override
    public String answer() {
        return solved;
    }
}
