package sudoku.methods;

import sudoku.Board;
import sudoku.Solver;

/** A solver that can give an account of what it did. */
public interface Method extends Solver {
    /** Takes the board as far as this method can, and says how. No guess is left on a board that it did not solve. */
    Run run(Board board);

    @Override
    default void solve(Board board) {
        run(board);
    }
}
