package sudoku.methods;

import sudoku.Cell;
import sudoku.DigitSet;

/** What a method knows, during one run, about the digits that each empty cell can still take. */
@FunctionalInterface
interface Domains {
    DigitSet candidates(Cell cell);

    /** Takes note that a cell has been settled. Domains that are read straight off the board need no telling. */
    default void settle(Cell cell, int digit) {
    }
}
