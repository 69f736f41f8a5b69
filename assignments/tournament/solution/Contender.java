import java.util.Arrays;
import sudoku.Board;
import sudoku.Idea;
import sudoku.Solver;
import sudoku.Uses;

/**
 * Masks and singles, as in lesson 8, at any size. What finishes the large boards is learning from failure: each unit
 * counts the contradictions that it has seen, and the next guess goes where those are many and the candidates few.
 */
@Uses({Idea.CELL_DOMAINS, Idea.HIDDEN_SINGLES, Idea.SEARCH})
public class Contender implements Solver {
    private int size;
    private int[][] cellsOf;
    private int[][] unitsOf;
    private int[] failures;

    @Override
    public void solve(Board board) {
        layOut(board.size(), board.boxSize());
        int[][] digits = board.toArray();
        int[] masks = new int[size * size];
        Arrays.setAll(masks, cell -> digits[cell / size][cell % size] == 0 ? (1 << size) - 1
                : 1 << digits[cell / size][cell % size] - 1);
        int[] solution = search(masks);
        for (int cell = 0; solution != null && cell < solution.length; cell++) {
            digits[cell / size][cell % size] = Integer.numberOfTrailingZeros(solution[cell]) + 1;
        }
        board.fill(digits);
    }

    private void layOut(int boardSize, int box) {
        size = boardSize;
        cellsOf = new int[3 * size][size];
        unitsOf = new int[size * size][];
        failures = new int[3 * size];
        for (int cell = 0; cell < size * size; cell++) {
            int row = cell / size;
            int column = cell % size;
            unitsOf[cell] = new int[] {row, size + column, 2 * size + row / box * box + column / box};
            cellsOf[unitsOf[cell][0]][column] = cell;
            cellsOf[unitsOf[cell][1]][row] = cell;
            cellsOf[unitsOf[cell][2]][row % box * box + column % box] = cell;
        }
    }

    /** A solution that these candidates allow, or null. It branches two ways: a digit is placed, or crossed out. */
    private int[] search(int[] masks) {
        while (propagate(masks)) {
            int cell = choose(masks);
            if (cell < 0) {
                return masks;
            }
            int[] guess = masks.clone();
            guess[cell] = Integer.lowestOneBit(masks[cell]);
            masks[cell] ^= guess[cell];
            int[] solution = search(guess);
            if (solution != null) {
                return solution;
            }
        }
        return null;
    }

    private boolean propagate(int[] masks) {
        boolean[] clean = new boolean[cellsOf.length];
        for (int unit = 0, inARow = 0; inARow < clean.length; unit = (unit + 1) % clean.length, inARow++) {
            if (!clean[unit]) {
                clean[unit] = true;
                inARow = -1;
                if (!revise(masks, unit, clean)) {
                    failures[unit]++;
                    return false;
                }
            }
        }
        return true;
    }

    /** Applies both singles to one unit. The units of any cell that changes are no longer clean. */
    private boolean revise(int[] masks, int unit, boolean[] clean) {
        int once = 0;
        int twice = 0;
        int settled = 0;
        for (int cell : cellsOf[unit]) {
            int mask = masks[cell];
            if (Integer.bitCount(mask) <= 1) {
                if (mask == 0 || (settled & mask) != 0) {
                    return false;
                }
                settled |= mask;
            }
            twice |= once & mask;
            once |= mask;
        }
        for (int cell : cellsOf[unit]) {
            int free = masks[cell] & ~settled;
            int narrowed = (free & ~twice) == 0 ? free : Integer.lowestOneBit(free & ~twice);
            if (Integer.bitCount(masks[cell]) > 1 && narrowed != masks[cell]) {
                masks[cell] = narrowed;
                for (int touched : unitsOf[cell]) {
                    clean[touched] = false;
                }
            }
        }
        return once == (1 << size) - 1;
    }

    private int choose(int[] masks) {
        int best = -1;
        double bestScore = 0;
        for (int cell = 0; cell < masks.length; cell++) {
            int choices = Integer.bitCount(masks[cell]);
            int[] units = unitsOf[cell];
            double score = (3.0 + failures[units[0]] + failures[units[1]] + failures[units[2]]) / (choices * choices);
            if (choices > 1 && score > bestScore) {
                best = cell;
                bestScore = score;
            }
        }
        return best;
    }
}
