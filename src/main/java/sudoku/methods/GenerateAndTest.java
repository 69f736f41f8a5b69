package sudoku.methods;

import java.util.List;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Idea;
import sudoku.Uses;

/**
 * Fill every empty cell, then test the rules; on failure, generate the next filling. A board of size n with e empty
 * cells has n<sup>e</sup> fillings, 9<sup>44</sup> for Problem 1, so the method works to a budget.
 */
@Uses(Idea.GENERATE_AND_TEST)
public final class GenerateAndTest implements Method {
    private static final long DEFAULT_BUDGET = 16_777_216;

    private final Budget budget;

    /** Tests up to 4<sup>12</sup> fillings: a 4×4 puzzle with one solution has at most 12 empty cells. */
    public GenerateAndTest() {
        this(DEFAULT_BUDGET);
    }

    /** Tests up to this many fillings. */
    public GenerateAndTest(long budget) {
        this.budget = new Budget(budget);
    }

    @Override
    public Run run(Board board) {
        return budget.spendOn(board, GenerateAndTest::tryFillings);
    }

    private static boolean tryFillings(Board board, List<Cell> cells, Budget.Guesses guesses) {
        cells.forEach(cell -> board.place(cell, 1));
        while (guesses.take()) {
            if (board.isSolved()) {
                return true;
            }
            if (!nextFilling(board, cells)) {
                break;
            }
        }
        cells.forEach(board::erase);
        return false;
    }

    /** Counts like an odometer: the last cell goes up by one, and a cell that rolls over carries to the one before. */
    private static boolean nextFilling(Board board, List<Cell> cells) {
        for (int i = cells.size() - 1; i >= 0; i--) {
            Cell cell = cells.get(i);
            if (board.digitAt(cell) < board.size()) {
                board.place(cell, board.digitAt(cell) + 1);
                return true;
            }
            board.place(cell, 1);
        }
        return false;
    }
}
