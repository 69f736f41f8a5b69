package sudoku.nonogram.solvers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;
import sudoku.nonogram.Nonogram;

/**
 * A grid for a search: it propagates as {@link Propagation} does, and can take its latest marks back. Cells are
 * numbered from 0, row by row. So are lines, with the columns after the rows.
 */
final class Sketch {
    /** Each mark is a bit of its own, which can be shifted into a line's mask without a test. */
    static final int FILLED = 1;
    static final int EMPTY = 2;

    private static final List<Mark> MARKS = List.of(Mark.UNKNOWN, Mark.FILLED, Mark.EMPTY);

    private final Nonogram puzzle;
    private final int width;
    private final int height;
    private final BitLine[] rules;
    private final byte[] cells;
    /** The cells that are marked, in the order in which they were. */
    private final int[] trail;
    private final int[] stack;
    private final boolean[] isWaiting;
    private int marked;
    private int waiting;
    private int lastLine;

    /** A sketch with the grid's marks, and with all its lines waiting to be propagated. */
    Sketch(Grid grid) {
        puzzle = grid.puzzle();
        width = puzzle.width();
        height = puzzle.height();
        cells = new byte[width * height];
        trail = new int[cells.length];
        rules = new BitLine[height + width];
        stack = new int[rules.length];
        isWaiting = new boolean[rules.length];
        for (int line = 0; line < rules.length; line++) {
            rules[line] = new BitLine(puzzle.clue(lineOf(line)), lengthOf(line));
            enqueue(line);
        }
        for (int cell = 0; cell < cells.length; cell++) {
            Mark mark = grid.get(cell / width + 1, cell % width + 1);
            if (mark != Mark.UNKNOWN) {
                write(cell, MARKS.indexOf(mark));
            }
        }
    }

    static Mark markOf(int mark) {
        return MARKS.get(mark);
    }

    int size() {
        return cells.length;
    }

    /** How many cells are marked. */
    int marked() {
        return marked;
    }

    /** The cell that was marked after so many others. */
    int markedAt(int place) {
        return trail[place];
    }

    /** A cell's mark, or 0. */
    int get(int cell) {
        return cells[cell];
    }

    /** After a contradiction, the line that no placement fitted. */
    Line failedLine() {
        return lineOf(lastLine);
    }

    /** Marks an unknown cell and all that follows. Returns false at a contradiction. */
    boolean assume(int cell, int mark) {
        write(cell, mark);
        enqueue(cell / width);
        enqueue(height + cell % width);
        return propagate();
    }

    /** Settles the waiting lines. Returns false at a contradiction. */
    boolean propagate() {
        boolean fits = true;
        while (waiting > 0) {
            int line = stack[--waiting];
            isWaiting[line] = false;
            if (fits) {
                lastLine = line;
                fits = lengthOf(line) <= BitLine.LONGEST ? settleInBits(line) : settleLongLine(line);
            }
        }
        return fits;
    }

    /** Takes marks back until so many are left. */
    void takeBackTo(int count) {
        while (marked > count) {
            cells[trail[--marked]] = 0;
        }
    }

    /** The marks as they are now. The grid is made only when asked for, which a count never does. */
    Supplier<Grid> snapshot() {
        byte[] kept = cells.clone();
        return () -> {
            Grid grid = new Grid(puzzle);
            for (int row = 0; row < height; row++) {
                grid.set(lineOf(row), marksOf(row, kept));
            }
            return grid.copy();
        };
    }

    private boolean settleInBits(int line) {
        long filled = 0;
        long empty = 0;
        int length = lengthOf(line);
        int stride = line < height ? 1 : width;
        for (int index = 0, cell = cellOf(line, 0); index < length; index++, cell += stride) {
            filled |= (long) (cells[cell] & FILLED) << index;
            empty |= (long) (cells[cell] >> 1) << index;
        }
        BitLine rule = rules[line];
        if (!rule.fits(filled, empty)) {
            return false;
        }
        long news = (rule.canBeFilled() ^ rule.canBeEmpty()) & ~(filled | empty) & (1L << length) - 1;
        for (; news != 0; news &= news - 1) {
            int index = Long.numberOfTrailingZeros(news);
            deduce(line, index, (rule.canBeFilled() >>> index & 1) == 1 ? FILLED : EMPTY);
        }
        return true;
    }

    private boolean settleLongLine(int line) {
        Marks before = marksOf(line, cells);
        Optional<Marks> after = LineRule.COMPLETE.apply(puzzle.clue(lineOf(line)), before);
        for (int index = 0; after.isPresent() && index < before.size(); index++) {
            if (after.get().get(index) != before.get(index)) {
                deduce(line, index, MARKS.indexOf(after.get().get(index)));
            }
        }
        return after.isPresent();
    }

    private void deduce(int line, int index, int mark) {
        write(cellOf(line, index), mark);
        enqueue(line < height ? height + index : index);
    }

    private void write(int cell, int mark) {
        cells[cell] = (byte) mark;
        trail[marked++] = cell;
    }

    private void enqueue(int line) {
        if (!isWaiting[line]) {
            isWaiting[line] = true;
            stack[waiting++] = line;
        }
    }

    private Marks marksOf(int line, byte[] all) {
        List<Mark> marks = new ArrayList<>();
        for (int index = 0; index < lengthOf(line); index++) {
            marks.add(MARKS.get(all[cellOf(line, index)]));
        }
        return Marks.of(marks);
    }

    private Line lineOf(int line) {
        return line < height ? Line.row(line + 1) : Line.column(line - height + 1);
    }

    private int lengthOf(int line) {
        return line < height ? width : height;
    }

    private int cellOf(int line, int index) {
        return line < height ? line * width + index : index * width + line - height;
    }
}
