package sudoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * A Sudoku in progress. It starts with its givens and records each change in its {@link #history()}. It does not
 * enforce the rules: keeping to them is the solver's job.
 *
 * <pre>{@code
 * Board board = Board.parse("1..4 ..1. .3.. 4..3");
 * Cell cell = new Cell(1, 2);
 * board.digitsIn(board.peers(cell));    // {1,3,4}
 * board.place(cell, 2);
 * }</pre>
 *
 * <p>Once its thread is interrupted, reading or changing a cell throws {@link CancellationException}. That is how the
 * stop button of a notebook ends a solver's loop. A board is for one thread at a time.
 */
public final class Board {
    private final Geometry geometry;
    private final int[] givens;
    private final int[] digits;
    private final History history;

    private Board(Geometry geometry, int[] givens, int[] digits) {
        this.geometry = geometry;
        this.givens = givens;
        this.digits = digits.clone();
        history = new History(geometry, digits);
    }

    /**
     * A board with the givens in the text, row after row. An empty cell is {@code .} or {@code 0}, and the digits from
     * 10 up are {@code A}, {@code B} and so on. Spaces, line breaks and borders are skipped.
     */
    public static Board parse(String text) {
        int[] givens = BoardText.digits(text);
        for (int size : Geometry.SIZES) {
            if (givens.length == size * size) {
                return withGivens(Geometry.ofSize(size), givens);
            }
        }
        throw new IllegalArgumentException(
                "A board has 16, 81, 256 or 625 cells, but this text has " + givens.length + ".");
    }

    /** A board with the givens in the array, which is laid out like that of {@link #toArray()}. */
    public static Board of(int[][] givens) {
        Geometry geometry = Geometry.ofSize(givens.length);
        return withGivens(geometry, flatten(geometry, givens));
    }

    /** A board with no givens. */
    public static Board empty(int size) {
        return withGivens(Geometry.ofSize(size), new int[size * size]);
    }

    /** A board with the same givens and digits, on which changes can be tried. Its history starts afresh. */
    public Board copy() {
        return new Board(geometry, givens, digits);
    }

    /** The number of rows, of columns, of boxes and of digits: 4, 9, 16 or 25. */
    public int size() {
        return geometry.size();
    }

    /** The width and height of a box: 3 on a board of size 9. */
    public int boxSize() {
        return geometry.boxSize();
    }

    /** The digits that this board is filled with: 1 to {@link #size()}. */
    public DigitSet digits() {
        return DigitSet.upTo(size());
    }

    /** All the cells, in reading order. */
    public List<Cell> cells() {
        return geometry.cells();
    }

    /** All the units: the rows, then the columns, then the boxes. */
    public List<Unit> units() {
        return geometry.units();
    }

    /** The rows, from the top. */
    public List<Unit> rows() {
        return geometry.units(Unit.Kind.ROW);
    }

    /** The columns, from the left. */
    public List<Unit> columns() {
        return geometry.units(Unit.Kind.COLUMN);
    }

    /** The boxes, in reading order. */
    public List<Unit> boxes() {
        return geometry.units(Unit.Kind.BOX);
    }

    /** The row with this number, from 1. */
    public Unit row(int number) {
        return geometry.unit(Unit.Kind.ROW, number);
    }

    /** The column with this number, from 1. */
    public Unit column(int number) {
        return geometry.unit(Unit.Kind.COLUMN, number);
    }

    /** The box with this number, from 1, in reading order. */
    public Unit box(int number) {
        return geometry.unit(Unit.Kind.BOX, number);
    }

    /** The cell's row, column and box, in that order. */
    public List<Unit> unitsOf(Cell cell) {
        return geometry.unitsOf(cell);
    }

    /** The other cells of the cell's row, column and box, each once: 20 on a board of size 9. */
    public List<Cell> peers(Cell cell) {
        return geometry.peers(cell);
    }

    /** The digit in the cell, or 0 if it is empty. */
    public int digitAt(Cell cell) {
        stopIfInterrupted();
        return digits[geometry.indexOf(cell)];
    }

    /** The digits that stand in these cells: a unit, say, or a cell's peers. */
    public DigitSet digitsIn(Iterable<Cell> cells) {
        DigitSet found = DigitSet.of();
        for (Cell cell : cells) {
            int digit = digitAt(cell);
            if (digit != 0) {
                found = found.with(digit);
            }
        }
        return found;
    }

    /** Whether the cell holds no digit. */
    public boolean isEmpty(Cell cell) {
        return digitAt(cell) == 0;
    }

    /** Whether the cell's digit is part of the puzzle. */
    public boolean isGiven(Cell cell) {
        stopIfInterrupted();
        return givens[geometry.indexOf(cell)] != 0;
    }

    /** The cells that are empty now, in reading order. The list is the caller's own, and does not follow the board. */
    public List<Cell> emptyCells() {
        List<Cell> empty = new ArrayList<>();
        for (Cell cell : cells()) {
            if (isEmpty(cell)) {
                empty.add(cell);
            }
        }
        return empty;
    }

    /** Whether every cell holds a digit, rightly or wrongly. */
    public boolean isFull() {
        return emptyCells().isEmpty();
    }

    /** Whether every unit holds every digit. */
    public boolean isSolved() {
        for (Unit unit : units()) {
            if (digitsIn(unit).size() < size()) {
                return false;
            }
        }
        return true;
    }

    /**
     * Puts the digit in the cell, over any that was placed there before. Repeating a cell's digit does nothing.
     *
     * @throws IllegalArgumentException if the digit is out of range, or would change a given
     */
    public void place(Cell cell, int digit) {
        place(cell, digit, "");
    }

    /** Does what {@link #place(Cell, int)} does, and gives a reason to show in a replay. */
    public void place(Cell cell, int digit, String reason) {
        if (digit == 0) {
            throw new IllegalArgumentException("Cannot place 0 at " + cell + ": to empty a cell, use erase(cell).");
        }
        requireAllowed(cell, digit);
        change(cell, digit, reason, false);
    }

    /**
     * Empties the cell. Erasing an empty cell does nothing.
     *
     * @throws IllegalArgumentException if the cell is a given
     */
    public void erase(Cell cell) {
        erase(cell, "");
    }

    /** Does what {@link #erase(Cell)} does, and gives a reason to show in a replay. */
    public void erase(Cell cell, String reason) {
        requireAllowed(cell, 0);
        change(cell, 0, reason, false);
    }

    /** A copy of the digits, with 0 where empty. Arrays count from 0, so r1c1 is {@code [0][0]}. */
    public int[][] toArray() {
        stopIfInterrupted();
        int[][] rows = new int[size()][];
        for (int row = 0; row < size(); row++) {
            rows[row] = Arrays.copyOfRange(digits, row * size(), (row + 1) * size());
        }
        return rows;
    }

    /**
     * Places or erases wherever the array differs from the board. It is laid out like that of {@link #toArray()}.
     *
     * @throws IllegalArgumentException if it has another shape, a digit out of range or a changed given; the board is
     *         then left as it was
     */
    public void fill(int[][] rows) {
        int[] wanted = flatten(geometry, rows);
        for (Cell cell : cells()) {
            requireAllowed(cell, wanted[geometry.indexOf(cell)]);
        }
        for (Cell cell : cells()) {
            change(cell, wanted[geometry.indexOf(cell)], "", true);
        }
    }

    /** The record of this board's changes. It grows as the board changes. */
    public History history() {
        return history;
    }

    /** The digits on one line, as {@link #parse} reads them. Two boards hold the same digits if these are equal. */
    public String toLine() {
        return BoardText.line(digits);
    }

    /** The digits as a grid with borders, which {@link #parse} also reads. */
    @Override
    public String toString() {
        return BoardText.grid(geometry, digits);
    }

    private void change(Cell cell, int digit, String reason, boolean byFill) {
        int index = geometry.indexOf(cell);
        if (digits[index] != digit) {
            digits[index] = digit;
            history.record(cell, reason, byFill, digits);
        }
    }

    private void requireAllowed(Cell cell, int digit) {
        requireInRange(geometry, cell, digit);
        if (isGiven(cell) && digitAt(cell) != digit) {
            throw new ChangingAGivenException(cell + " is a given " + digitAt(cell) + ", so it cannot "
                    + (digit == 0 ? "be erased." : "become " + digit + "."));
        }
    }

    private static void requireInRange(Geometry geometry, Cell cell, int digit) {
        if (digit < 0 || digit > geometry.size()) {
            throw new IllegalArgumentException(
                    cell + " cannot hold " + digit + ": this board's digits run from 1 to " + geometry.size() + ".");
        }
    }

    private static Board withGivens(Geometry geometry, int[] givens) {
        for (Cell cell : geometry.cells()) {
            requireInRange(geometry, cell, givens[geometry.indexOf(cell)]);
        }
        return new Board(geometry, givens, givens);
    }

    private static int[] flatten(Geometry geometry, int[][] rows) {
        int size = geometry.size();
        if (rows.length != size) {
            throw new IllegalArgumentException("The array has " + rows.length + " rows, but needs " + size + ".");
        }
        int[] flat = new int[size * size];
        for (int row = 0; row < size; row++) {
            int length = rows[row] == null ? 0 : rows[row].length;
            if (length != size) {
                throw new IllegalArgumentException(
                        "Row [" + row + "] of the array has " + length + " digits, but needs " + size + ".");
            }
            System.arraycopy(rows[row], 0, flat, row * size, size);
        }
        return flat;
    }

    // The flag stays set, so a solver that swallows the exception meets it again at its next step.
    private static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The solver was interrupted.");
        }
    }
}
