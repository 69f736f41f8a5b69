package sudoku;

/**
 * A position on the board. It prints as {@code r1c1}.
 *
 * @param row counted from 1, at the top
 * @param column counted from 1, at the left
 */
public record Cell(int row, int column) {
    public Cell {
        if (row < 1 || column < 1) {
            throw new CountingFromZeroException("There is no cell at row " + row + ", column " + column
                    + ": rows and columns are counted from 1, so the top left cell is new Cell(1, 1).");
        }
    }

    @Override
    public String toString() {
        return "r" + row + "c" + column;
    }
}
