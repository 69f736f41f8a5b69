package sudoku.logic;

import sudoku.Cell;

/** A digit that a cell might take. It prints as {@code 4 at r3c6}. */
public record Candidate(Cell cell, int digit) {
    @Override
    public String toString() {
        return digit + " at " + cell;
    }
}
