package sudoku;

/**
 * A way of solving Sudoku. To be graded, a solver needs a constructor that takes nothing.
 *
 * <pre>{@code
 * class OnesEverywhere implements Solver {
 *     public void solve(Board board) {
 *         for (Cell cell : board.emptyCells()) {
 *             board.place(cell, 1);    // A real solver would keep to the rules.
 *         }
 *     }
 * }
 * }</pre>
 */
@FunctionalInterface
public interface Solver {
    /** Fills in the board. A solver that cannot finish returns, and leaves the board as far as it got. */
    void solve(Board board);
}
