package sudoku.methods;

import java.util.Comparator;
import sudoku.Board;
import sudoku.Cell;

/** How a {@link Search} picks the cell in which to assume a digit. */
@FunctionalInterface
public interface CellChoice {
    /** The first empty cell in reading order. */
    CellChoice FIRST_EMPTY = board -> board.emptyCells().get(0);

    /** The cell with the fewest candidates; of several, the first in reading order. */
    CellChoice FEWEST_CANDIDATES = board -> board.emptyCells().stream()
            .min(Comparator.comparingInt(cell -> CellDomains.candidates(board, cell).size()))
            .orElseThrow();

    /** Picks an empty cell of a board that has one. */
    Cell pick(Board board);
}
