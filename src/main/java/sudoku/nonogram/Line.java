package sudoku.nonogram;

/**
 * A row, read from the left, or a column, read from the top.
 *
 * @param number counted from 1
 */
public record Line(boolean isRow, int number) {
    public Line {
        if (number < 1) {
            throw new IllegalArgumentException("Rows and columns are counted from 1, so there is no " + number + ".");
        }
    }

    /** The row of this number. */
    public static Line row(int number) {
        return new Line(true, number);
    }

    /** The column of this number. */
    public static Line column(int number) {
        return new Line(false, number);
    }

    /** The other line through this line's cell at an index, which counts from 0. */
    public Line crossing(int index) {
        return new Line(!isRow, index + 1);
    }

    @Override
    public String toString() {
        return (isRow ? "row " : "column ") + number;
    }
}
