package sudoku;

import sudoku.internal.Misuse;

/**
 * A position on the board. It prints as {@code r1c1}.
 *
 * @param row counted from 1, at the top
 * @param column counted from 1, at the left
 */
public record Cell(int row, int column) {
    public Cell {
        if (row < 1 || column < 1) {
            throw new IllegalArgumentException("There is no cell at row " + row + ", column " + column
                    + ": rows and columns are counted from 1, so the top left cell is new Cell(1, 1).",
                    new Misuse.CountingFromZero());
        }
    }

    // These two do what a record's own would. Those are linked at their first use, which slows each new JVM.
    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && row == cell.row && column == cell.column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }

    @Override
    public String toString() {
        return "r" + row + "c" + column;
    }
}
