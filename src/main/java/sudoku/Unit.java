package sudoku;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/**
 * A row, a column or a box: cells that must come to hold each digit once. It prints as {@code row 1}. Boards of one
 * size share their units, so a unit can be the key of a map.
 */
public final class Unit implements Iterable<Cell> {
    /** The three kinds of unit. */
    public enum Kind { ROW, COLUMN, BOX }

    private final Kind kind;
    private final int number;
    private final List<Cell> cells;

    Unit(Kind kind, int number, List<Cell> cells) {
        this.kind = kind;
        this.number = number;
        this.cells = List.copyOf(cells);
    }

    /** Whether this is a row, a column or a box. */
    public Kind kind() {
        return kind;
    }

    /** Its number among the units of its kind, from 1. Boxes are numbered in reading order. */
    public int number() {
        return number;
    }

    /** Its cells, in reading order. */
    public List<Cell> cells() {
        return cells;
    }

    /** Whether the cell lies in this unit. */
    public boolean contains(Cell cell) {
        return cells.contains(cell);
    }

    @Override
    public Iterator<Cell> iterator() {
        return cells.iterator();
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + " " + number;
    }
}
