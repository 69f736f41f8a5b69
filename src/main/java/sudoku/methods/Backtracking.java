package sudoku.methods;

import java.util.List;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Idea;
import sudoku.Uses;

/**
 * Generate-and-test that tests after each cell: guess a digit that no peer holds, go on to the next empty cell, and
 * step back when no digit fits. It deduces nothing. It is not in the report, but leads from its first method to its
 * search.
 */
@Uses(Idea.SEARCH)
public final class Backtracking implements Method {
    private final Budget budget;

    /** Guesses for as long as it takes. */
    public Backtracking() {
        this(Long.MAX_VALUE);
    }

    /** Makes up to this many guesses. */
    public Backtracking(long budget) {
        this.budget = new Budget(budget);
    }

    @Override
    public Run run(Board board) {
        return budget.spendOn(board, Backtracking::fill);
    }

    private static boolean fill(Board board, List<Cell> cells, Budget.Guesses guesses) {
        if (cells.isEmpty()) {
            return true;
        }
        Cell cell = cells.get(0);
        for (int digit : CellDomains.candidates(board, cell)) {
            if (!guesses.take()) {
                break;
            }
            board.place(cell, digit, "guess a digit that no peer holds");
            if (fill(board, cells.subList(1, cells.size()), guesses)) {
                return true;
            }
            board.erase(cell, "the guess led nowhere");
        }
        return false;
    }
}
