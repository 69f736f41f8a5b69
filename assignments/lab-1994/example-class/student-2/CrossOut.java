import sudoku.Board;
import sudoku.Idea;
import sudoku.Solver;
import sudoku.Uses;

/** Works in plain arrays, as one would in C: a table of crossed-out digits, copied back to the board at the end. */
@Uses(Idea.CELL_DOMAINS)
public class CrossOut implements Solver {
    private int size;
    private int box;
    private int[][] grid;
    private boolean[][][] crossedOut;

    @Override
    public void solve(Board board) {
        size = board.size();
        box = board.boxSize();
        grid = board.toArray();
        crossedOut = new boolean[size][size][size + 1];
        int settled;
        do {
            settled = 0;
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    crossOutAround(r, c);
                }
            }
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    if (grid[r][c] == 0 && lastDigit(r, c) != 0) {
                        grid[r][c] = lastDigit(r, c);
                        settled++;
                    }
                }
            }
        } while (settled > 0);
        board.fill(grid);
    }

    private void crossOutAround(int r, int c) {
        int digit = grid[r][c];
        for (int i = 0; i < size && digit != 0; i++) {
            crossedOut[r][i][digit] = true;
            crossedOut[i][c][digit] = true;
            crossedOut[r / box * box + i / box][c / box * box + i % box][digit] = true;
        }
    }

    /** The one digit that is not crossed out, or 0 if there is not exactly one. */
    private int lastDigit(int r, int c) {
        int last = 0;
        for (int digit = 1; digit <= size; digit++) {
            if (!crossedOut[r][c][digit]) {
                if (last != 0) {
                    return 0;
                }
                last = digit;
            }
        }
        return last;
    }
}
