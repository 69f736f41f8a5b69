package sudoku.puzzles;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.puzzles.Line.Kind;

/** Reads one grid, from its first row on. A spreadsheet's grid is cut out of the empty rows and columns around it. */
final class GridReader {
    private final Lines lines;
    private final Line first;
    private final Optional<Line> proseAbove;
    private final int emptyRowsAbove;
    private final int size;
    private final List<Line> rows = new ArrayList<>();
    /** How many rows came before the last blank line within the grid, or 0 if there was none. */
    private int rowsBeforeGap;

    GridReader(Lines lines, Line first, Optional<Line> proseAbove, int emptyRowsAbove) {
        this.lines = lines;
        this.first = first;
        this.proseAbove = proseAbove;
        this.emptyRowsAbove = first.kind() == Kind.SHEET_ROW ? emptyRowsAbove : 0;
        size = Symbols.ROW_WIDTHS.stream().filter(width -> width <= first.width()).max(Integer::compare).orElseThrow();
        rows.add(first);
    }

    Puzzle read() throws IOException {
        gatherRows();
        int emptyRowsBelow = 0;
        while (rows.get(rows.size() - 1).isEmptySheetRow()) {
            rows.remove(rows.size() - 1);
            emptyRowsBelow++;
        }
        if (emptyRowsAbove + rows.size() + emptyRowsBelow < size) {
            throw tooFewRows();
        }
        int top = padding(emptyRowsAbove, rows.size(), emptyRowsBelow, "rows");
        int left = firstColumn();
        StringBuilder cells = new StringBuilder(" ".repeat(top * size));
        for (Line row : rows) {
            requireInRange(row, cells.length() / size + 1, left);
            cells.append(row.cells(), left, left + size);
        }
        cells.append(" ".repeat(size * size - cells.length()));
        requireNoRowsOver();
        return lines.text().puzzle(first.number() - top, cells.toString().replace(' ', '_'));
    }

    private void gatherRows() throws IOException {
        while (rows.size() < size) {
            Line line = lines.peek(0);
            if (line.isRowLike(first) || isEmptyRowOfGrid(line)) {
                rows.add(line);
            } else if (line.kind() == Kind.BLANK || line.isEmptySheetRow()) {
                rowsBeforeGap = rows.size();
            } else if (line.isRow()) {
                throw ofOtherWidth(line);
            } else if (line.kind() != Kind.BORDER) {
                requireNoRow(line);
                return;
            }
            lines.take();
        }
    }

    private boolean isEmptyRowOfGrid(Line line) {
        return first.kind() == Kind.SHEET_ROW && line.isEmptySheetRow() && line.width() == first.width();
    }

    private PuzzleFormatException ofOtherWidth(Line line) {
        boolean firstIsOdd = rows.size() == 1 && !Symbols.ROW_WIDTHS.contains(first.width());
        Line odd = firstIsOdd ? first : line;
        return mistake(odd, "This row has " + odd.width() + " cells, but needs "
                + (firstIsOdd ? line : first).width() + ".");
    }

    private void requireNoRow(Line line) throws PuzzleFormatException {
        if (line.kind() == Kind.DAMAGED || line.kind() == Kind.PROSE && Symbols.resembleRow(line.text(), size)) {
            throw mistake(line, Symbols.fault(line.text(), size));
        }
    }

    private PuzzleFormatException tooFewRows() throws PuzzleFormatException {
        if (rows.size() == size - 1 && proseAbove.filter(line -> Symbols.resembleRow(line.text(), size)).isPresent()) {
            return mistake(proseAbove.get(), Symbols.fault(proseAbove.get().text(), size));
        }
        firstColumn();
        return endsAfter(rows.size());
    }

    private PuzzleFormatException endsAfter(int count) {
        return mistake(rows.get(count - 1), "The grid ends after " + count + " of its " + size + " rows.");
    }

    private int firstColumn() throws PuzzleFormatException {
        int left = rows.stream().mapToInt(row -> row.width() - row.cells().stripLeading().length()).min().orElseThrow();
        int right = rows.stream().mapToInt(row -> row.cells().stripTrailing().length()).max().orElseThrow();
        if (right - left > size) {
            throw mistake(first, "The grid is " + (right - left) + " cells wide, not 4, 9, 16 or 25.");
        }
        return left - padding(left, right - left, first.width() - right, "columns");
    }

    /** How many of the empty rows, or columns, before the used ones belong to the grid. */
    private int padding(int before, int used, int after, String what) throws PuzzleFormatException {
        int fewest = Math.max(0, size - used - after);
        if (fewest != Math.min(before, size - used)) {
            throw mistake(first, "Cannot tell which of the empty " + what + " around this grid belong to it. Delete"
                    + " the others, or put a 0 in its empty cells.");
        }
        return fewest;
    }

    private void requireInRange(Line row, int number, int left) throws PuzzleFormatException {
        for (int column = 1; column <= size; column++) {
            char symbol = row.cells().charAt(left + column - 1);
            if (Symbols.digitOf(symbol) > size) {
                throw mistake(row, "r" + number + "c" + column + " cannot hold " + symbol + ": the grid has " + size
                        + " rows, so its digits end at " + Symbols.of(size) + ".");
            }
        }
    }

    /** Rows that follow at once must be a grid of their own. Otherwise this one has too many, or has borrowed some. */
    private void requireNoRowsOver() throws IOException {
        if (lines.peek(0).isRule()) {
            return;
        }
        int over = 0;
        while (over < size && (lines.peek(over).isRowLike(first) || over > 0 && isEmptyRowOfGrid(lines.peek(over)))) {
            over++;
        }
        if (over > 0 && rowsBeforeGap > 0) {
            throw endsAfter(Math.min(rowsBeforeGap, rows.size()));
        }
        if (over > 0 && over < size && !Symbols.resembleRow(lines.peek(over).text(), size)) {
            throw mistake(lines.peek(0), "The grid that starts on line " + first.number() + " has its " + size
                    + " rows already, and the rows from here are too few for another.");
        }
    }

    private PuzzleFormatException mistake(Line line, String cause) {
        return lines.text().mistake(line.number(), cause);
    }
}
