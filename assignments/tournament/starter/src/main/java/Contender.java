import sudoku.Board;
import sudoku.Solver;

/** Your entry. It must solve boards of size 9, 16 and 25, and the quicker the better. */
public class Contender implements Solver {
    @Override
    public void solve(Board board) {
        // Read the board with toArray, work in your own arrays, and write the solution back with fill.
    }
}
