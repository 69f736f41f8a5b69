package sudoku.draw;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;

/**
 * A board as it stands at one moment, with whatever helps to explain it. Givens are bold, and placed digits italic.
 * A picture never changes: each method returns a new one.
 *
 * <pre>{@code Picture.of(board).shade(board.box(1)).ring(new Cell(1, 1)).caption("Only r1c1 can take a 1.")}</pre>
 */
public final class Picture implements Drawing {
    private final Board board;
    private final Set<Unit> shaded = new LinkedHashSet<>();
    private final Set<Cell> ringed = new LinkedHashSet<>();
    private final Map<Cell, String> labels = new LinkedHashMap<>();
    private final Map<Cell, DigitSet> pencilMarks = new LinkedHashMap<>();
    private final Set<Mark> circled = new LinkedHashSet<>();
    private final Set<Mark> struck = new LinkedHashSet<>();
    private final String caption;

    private Picture(Board board, String caption) {
        this.board = board;
        this.caption = caption;
    }

    /** The board as it is now. Later changes to it do not show. */
    public static Picture of(Board board) {
        return new Picture(board.copy(), "");
    }

    /** Shades and outlines these units. */
    public Picture shade(Unit... units) {
        return shade(Arrays.asList(units));
    }

    /** Shades and outlines these units. */
    public Picture shade(Iterable<Unit> units) {
        Picture next = caption(caption);
        for (Unit unit : units) {
            if (!board.units().contains(unit)) {
                throw new IllegalArgumentException(unit + " belongs to a board of another size.");
            }
            next.shaded.add(unit);
        }
        return next;
    }

    /** Draws a ring in each of these cells. */
    public Picture ring(Cell... cells) {
        return ring(Arrays.asList(cells));
    }

    /** Draws a ring in each of these cells. */
    public Picture ring(Iterable<Cell> cells) {
        Picture next = caption(caption);
        cells.forEach(cell -> next.ringed.add(onBoard(cell)));
        return next;
    }

    /** Writes a letter or a sign in the cell: large if the cell is blank, and otherwise in its corner. */
    public Picture label(Cell cell, String label) {
        Picture next = caption(caption);
        next.labels.put(onBoard(cell), label);
        return next;
    }

    /** Writes the candidates that the function gives into each empty cell, in small. */
    public Picture pencil(Function<Cell, DigitSet> candidates) {
        return pencil(board.cells(), candidates);
    }

    /** Writes the candidates into those of these cells that are empty. */
    public Picture pencil(Iterable<Cell> cells, Function<Cell, DigitSet> candidates) {
        Picture next = caption(caption);
        for (Cell cell : cells) {
            if (board.isEmpty(cell)) {
                next.pencilMarks.put(cell, candidates.apply(cell));
            }
        }
        return next;
    }

    /** Circles a pencil mark, as part of a pattern. */
    public Picture circle(Cell cell, int digit) {
        Picture next = caption(caption);
        next.circled.add(pencilled(cell, digit));
        return next;
    }

    /** Strikes a pencil mark through. */
    public Picture strike(Cell cell, int digit) {
        Picture next = caption(caption);
        next.struck.add(pencilled(cell, digit));
        return next;
    }

    /** Puts these words under the board. */
    public Picture caption(String words) {
        Picture next = new Picture(board, words);
        next.shaded.addAll(shaded);
        next.ringed.addAll(ringed);
        next.labels.putAll(labels);
        next.pencilMarks.putAll(pencilMarks);
        next.circled.addAll(circled);
        next.struck.addAll(struck);
        return next;
    }

    /** The words under the board; empty if there are none. */
    public String caption() {
        return caption;
    }

    @Override
    public String toSvg() {
        return canvas().toSvg();
    }

    @Override
    public String toText() {
        return PictureText.of(contents());
    }

    @Override
    public String toString() {
        return toText();
    }

    /** What a picture shows, for the classes that draw it. */
    record Contents(Board board, Set<Unit> shaded, Set<Cell> ringed, Map<Cell, String> labels,
            Map<Cell, DigitSet> pencilMarks, Set<Mark> circled, Set<Mark> struck, String caption) { }

    /** One pencil mark. */
    record Mark(Cell cell, int digit) {
        @Override
        public String toString() {
            return digit + " at " + cell;
        }
    }

    Canvas canvas() {
        return new PictureSvg(contents()).draw();
    }

    private Contents contents() {
        return new Contents(board, shaded, ringed, labels, pencilMarks, circled, struck, caption);
    }

    private Mark pencilled(Cell cell, int digit) {
        if (!pencilMarks.getOrDefault(cell, DigitSet.of()).contains(digit)) {
            throw new IllegalArgumentException("This picture has no pencil mark " + digit + " at " + cell + ".");
        }
        return new Mark(cell, digit);
    }

    private Cell onBoard(Cell cell) {
        if (!board.cells().contains(cell)) {
            throw new IllegalArgumentException(cell + " is off this board, which has " + board.size() + " rows.");
        }
        return cell;
    }
}
