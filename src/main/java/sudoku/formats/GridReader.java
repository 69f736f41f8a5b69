package sudoku.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import sudoku.formats.Line.Kind;

/** Reads one grid, from its first row on. A spreadsheet's grid is cut out of the empty rows and columns around it. */
final class GridReader {
    private final Lines lines;
    private final Line first;
    private final int marginAbove;
    private final int size;
    private final List<Line> rows = new ArrayList<>();
    /** How many rows came before the last blank line within the grid, or 0 if there was none. */
    private int rowsBeforeGap;

    GridReader(Lines lines, Line first, int marginAbove) {
        this.lines = lines;
        this.first = first;
        this.marginAbove = marginAbove;
        size = Symbols.ROW_WIDTHS.stream().filter(width -> width <= first.width()).max(Integer::compare).orElseThrow();
        rows.add(first);
    }

    Givens read() throws IOException {
        if (first.width() != size && !first.cells().contains(" ")) {
            boolean grid = first.width() < LineSorter.LONG_WORD && lines.rowsAhead(first.width() / 2).stream()
                    .filter(next -> next.goesWith(first)).count() == first.width() / 2;
            throw grid ? unknownSize(first.width()) : unknownLength();
        }
        gatherRows();
        int marginBelow = 0;
        for (; rows.get(rows.size() - 1).is(Kind.MARGIN); marginBelow++) {
            rows.remove(rows.size() - 1);
        }
        int left = firstColumn();
        if (marginAbove + rows.size() + marginBelow < size) {
            throw endsAfter(rows.size());
        }
        int top = padding(marginAbove, rows.size(), marginBelow, "rows");
        StringBuilder cells = new StringBuilder(" ".repeat(top * size));
        rows.forEach(row -> cells.append(row.cells(), left, left + size));
        cells.append(" ".repeat(size * size - cells.length()));
        Givens givens = Givens.of(cells.toString(), cell -> cell / size < top ? first.number() - top
                : rows.get(cell / size - top).number(), lines.text());
        requireNoRowsOver();
        return givens;
    }

    private void gatherRows() throws IOException {
        for (Line line = first; rows.size() < size; lines.take()) {
            line = lines.peek(0);
            if (line.goesWith(first)) {
                rows.add(line);
            } else if (line.is(Kind.ROW)) {
                throw mistake(line, "This row has " + line.width() + " cells, but needs " + first.width() + ".");
            } else if (line.is(Kind.BLANK) || line.is(Kind.MARGIN)) {
                rowsBeforeGap = rows.size();
            } else if (!line.is(Kind.BORDER) && !line.is(Kind.RULE)) {
                return;
            }
        }
    }

    private int firstColumn() throws IOException {
        int left = rows.stream().mapToInt(row -> row.width() - row.cells().stripLeading().length()).min().orElseThrow();
        int right = rows.stream().mapToInt(row -> row.cells().stripTrailing().length()).max().orElseThrow();
        if (right - left > size) {
            throw unknownSize(right - left);
        }
        return left - padding(left, right - left, first.width() - right, "columns");
    }

    /** How many of the empty rows, or columns, before the used ones belong to the grid. */
    private int padding(int before, int used, int after, String what) throws IOException {
        int fewest = Math.max(0, size - used - after);
        if (fewest != Math.min(before, size - used)) {
            throw mistake(first, "Cannot tell which of the empty " + what + " around this grid belong to it. Delete"
                    + " the others, or put a 0 in its empty cells.");
        }
        return fewest;
    }

    /** Rows that follow at once must be a grid of their own. Otherwise this one has too many, or has borrowed some. */
    private void requireNoRowsOver() throws IOException {
        Line next = lines.peek(0);
        if (!next.goesWith(first) || !next.is(Kind.ROW) && !next.is(first.kind())) {
            return;
        }
        if (rowsBeforeGap > 0) {
            throw endsAfter(Math.min(rowsBeforeGap, rows.size()));
        }
        if (lines.rowsAhead(size).size() < size) {
            throw mistake(next, "The grid that starts on line " + first.number() + " has its " + size
                    + " rows already, and the rows from here are too few for another. Is one a heading?");
        }
    }

    private IOException endsAfter(int count) {
        return mistake(rows.get(count - 1), "The grid that starts on line " + first.number() + " ends after " + count
                + " of its " + size + " rows. Is a row missing, or is the line before or after it mistyped?");
    }

    private IOException unknownLength() {
        int side = (int) Math.sqrt(first.width());
        return side * side == first.width() && side != 9 ? unknownSize(side) : mistake(first, "Found " + first.width()
                + " cells together. A row has 4, 9, 16 or 25, and a puzzle 16, 81, 256 or 625.");
    }

    private IOException unknownSize(int width) {
        return mistake(first, "This grid is " + width + " cells wide, and " + width + "×" + width
                + " is not a size that the kit has. The sizes are 4×4, 9×9, 16×16 and 25×25.");
    }

    private IOException mistake(Line line, String cause) {
        return lines.text().mistake(line.number(), cause);
    }
}
