package sudoku;

/** A way of solving Sudoku. To be graded, a solver needs a constructor that takes nothing. */
@FunctionalInterface
public interface Solver {
    /** Fills in the board. A solver that cannot finish returns, and leaves the board as far as it got. */
    void solve(Board board);
}
