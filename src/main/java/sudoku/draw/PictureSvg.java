package sudoku.draw;

import static sudoku.draw.Canvas.font;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;
import sudoku.internal.Palette;

/** A picture as SVG. Each kind of mark has a shape or a typeface of its own, so none is told by colour alone. */
final class PictureSvg {
    private static final int MARGIN = 20;
    private static final int CAPTION_LINE = 18;
    private static final int CAPTION_LETTER = 7;
    private static final int NARROWEST_CAPTION = 260;
    private static final String AMBER = "#d99000";
    private static final String GREEN = "#1f9d55";

    private final Picture.Contents picture;
    private final Board board;
    private final int cellSize;
    private final int side;
    private final List<String> captionLines;
    private final Canvas canvas;

    PictureSvg(Picture.Contents picture) {
        this.picture = picture;
        board = picture.board();
        boolean hasLargeCells = board.size() <= 9 || !picture.pencilMarks().isEmpty();
        cellSize = hasLargeCells ? 14 * Math.max(3, board.boxSize()) : 30;
        side = cellSize * board.size();
        int textWidth = picture.caption().isEmpty() ? side : Math.max(side, NARROWEST_CAPTION);
        captionLines = wrapped(picture.caption(), textWidth / CAPTION_LETTER);
        int height = MARGIN + side + 8 + CAPTION_LINE * captionLines.size();
        canvas = new Canvas(MARGIN + textWidth + 8, height, description());
    }

    Canvas draw() {
        canvas.layer("shading", "fill:" + AMBER + ";fill-opacity:.18", () -> picture.shaded().forEach(this::frame));
        canvas.layer("lines", "stroke:" + Palette.FAINT + ";stroke-width:.6", () -> lines(1));
        canvas.layer("borders", "stroke:" + Palette.INK + ";stroke-width:2;stroke-linecap:square",
                () -> lines(board.boxSize()));
        canvas.layer("outlines", "fill:none;stroke:" + AMBER + ";stroke-width:2;stroke-dasharray:6 3",
                () -> picture.shaded().forEach(this::frame));
        canvas.layer("rings", "fill:" + Palette.ALERT + ";fill-opacity:.1;stroke:" + Palette.ALERT + ";stroke-width:2",
                () -> picture.ringed().forEach(this::ring));
        canvas.layer("numbers", font(Palette.FAINT, 10), this::numbers);
        canvas.layer("givens", font(Palette.INK, digitHeight()) + ";font-weight:700", () -> digits(board::isGiven));
        canvas.layer("placed", font(Palette.PLACED, digitHeight()) + ";font-style:italic",
                () -> digits(cell -> !board.isGiven(cell) && !board.isEmpty(cell)));
        canvas.layer("pencil", font(Palette.PLACED, 11), () -> picture.pencilMarks().forEach(this::pencil));
        if (!picture.circled().isEmpty() || !picture.struck().isEmpty()) {
            canvas.layer("circled", "fill:" + GREEN + ";fill-opacity:.2;stroke:" + GREEN + ";stroke-width:1.2",
                    () -> picture.circled().forEach(this::circle));
            canvas.layer("struck", "stroke:" + Palette.ALERT + ";stroke-width:1.8;stroke-linecap:round",
                    () -> picture.struck().forEach(this::strike));
        }
        canvas.layer("labels", font(Palette.ALERT, digitHeight() - 2), this::labelsInTheMiddle);
        canvas.layer("corners", font(Palette.ALERT, 10) + ";font-weight:700", this::labelsInTheCorner);
        canvas.layer("caption", font(Palette.INK, 13) + ";text-anchor:start", this::caption);
        return canvas;
    }

    private void lines(int every) {
        for (int at = MARGIN; at <= MARGIN + side; at += every * cellSize) {
            canvas.line(MARGIN, at, MARGIN + side, at);
            canvas.line(at, MARGIN, at, MARGIN + side);
        }
    }

    private void numbers() {
        for (int number = 1; number <= board.size(); number++) {
            int middle = MARGIN + number * cellSize - cellSize / 2;
            canvas.text(middle, MARGIN - 6, Integer.toString(number));
            canvas.text(MARGIN / 2, middle + 4, Integer.toString(number));
        }
    }

    private void frame(Unit unit) {
        Cell first = unit.cells().get(0);
        Cell last = unit.cells().get(board.size() - 1);
        int across = left(last) - left(first) + cellSize;
        int down = top(last) - top(first) + cellSize;
        canvas.rectangle(left(first) + 2, top(first) + 2, across - 4, down - 4);
    }

    private void ring(Cell cell) {
        // A circle would cut through the pencil marks in the cell's corners.
        int radius = picture.pencilMarks().containsKey(cell) ? 6 : cellSize;
        canvas.roundedRectangle(left(cell) + 2, top(cell) + 2, cellSize - 4, cellSize - 4, radius);
    }

    private void digits(Predicate<Cell> shown) {
        for (Cell cell : board.cells()) {
            if (shown.test(cell)) {
                centre(cell, Integer.toString(board.digitAt(cell)));
            }
        }
    }

    private void pencil(Cell cell, DigitSet candidates) {
        if (candidates.isEmpty()) {
            canvas.text(left(cell) + cellSize / 2, top(cell) + cellSize / 2 + 4, "none");
        }
        for (int digit : candidates) {
            Picture.Mark mark = new Picture.Mark(cell, digit);
            canvas.text(middleX(mark), middleY(mark) + 4, Integer.toString(digit));
        }
    }

    private void circle(Picture.Mark mark) {
        canvas.roundedRectangle(middleX(mark) - 6, middleY(mark) - 6, 12, 12, 6);
    }

    private void strike(Picture.Mark mark) {
        canvas.line(middleX(mark) - 5, middleY(mark) + 5, middleX(mark) + 5, middleY(mark) - 5);
    }

    private int middleX(Picture.Mark mark) {
        return left(mark.cell()) + intoCell((mark.digit() - 1) % board.boxSize());
    }

    private int middleY(Picture.Mark mark) {
        return top(mark.cell()) + intoCell((mark.digit() - 1) / board.boxSize());
    }

    /** How far from a cell's edge lies the middle of this row, or column, of its pencil marks. */
    private int intoCell(int position) {
        int pitch = (cellSize - 6) / board.boxSize();
        return 3 + position * pitch + pitch / 2;
    }

    private void labelsInTheMiddle() {
        for (Cell cell : picture.labels().keySet()) {
            if (isBlank(cell)) {
                centre(cell, picture.labels().get(cell));
            }
        }
    }

    private void labelsInTheCorner() {
        for (Cell cell : picture.labels().keySet()) {
            if (!isBlank(cell)) {
                canvas.text(left(cell) + cellSize - 7, top(cell) + 11, picture.labels().get(cell));
            }
        }
    }

    private boolean isBlank(Cell cell) {
        return board.isEmpty(cell) && !picture.pencilMarks().containsKey(cell);
    }

    private void caption() {
        for (int line = 0; line < captionLines.size(); line++) {
            canvas.text(MARGIN, MARGIN + side + 2 + CAPTION_LINE * (line + 1), captionLines.get(line));
        }
    }

    private void centre(Cell cell, String words) {
        canvas.text(left(cell) + cellSize / 2, top(cell) + cellSize / 2 + digitHeight() * 3 / 8, words);
    }

    private int left(Cell cell) {
        return MARGIN + (cell.column() - 1) * cellSize;
    }

    private int top(Cell cell) {
        return MARGIN + (cell.row() - 1) * cellSize;
    }

    private int digitHeight() {
        return cellSize * 11 / 20;
    }

    private String description() {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < board.size(); row++) {
            rows.add(board.toLine().substring(row * board.size(), (row + 1) * board.size()));
        }
        return ("Sudoku board with the rows " + String.join(", ", rows) + ". " + picture.caption()).strip();
    }

    private static List<String> wrapped(String words, int lettersPerLine) {
        List<String> lines = new ArrayList<>();
        if (words.isBlank()) {
            return lines;
        }
        for (String word : words.strip().split("\\s+")) {
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).length() + 1 + word.length() <= lettersPerLine) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }
}
