package sudoku.draw;

import static sudoku.draw.Svg.font;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;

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
    private final Svg svg;

    PictureSvg(Picture.Contents picture) {
        this.picture = picture;
        board = picture.board();
        cellSize = board.size() <= 9 || !picture.pencilMarks().isEmpty() ? 14 * Math.max(3, board.boxSize()) : 30;
        side = cellSize * board.size();
        int textWidth = picture.caption().isEmpty() ? side : Math.max(side, NARROWEST_CAPTION);
        captionLines = wrapped(picture.caption(), textWidth / CAPTION_LETTER);
        svg = new Svg(MARGIN + textWidth + 8, MARGIN + side + 8 + CAPTION_LINE * captionLines.size(), description());
    }

    Svg draw() {
        svg.group("shading", "fill:" + AMBER + ";fill-opacity:.18", () -> picture.shaded().forEach(this::frame));
        svg.group("lines", "stroke:" + Svg.FAINT + ";stroke-width:.6", () -> lines(1));
        svg.group("borders", "stroke:" + Svg.INK + ";stroke-width:2;stroke-linecap:square",
                () -> lines(board.boxSize()));
        svg.group("outlines", "fill:none;stroke:" + AMBER + ";stroke-width:2;stroke-dasharray:6 3",
                () -> picture.shaded().forEach(this::frame));
        svg.group("rings", "fill:" + Svg.ALERT + ";fill-opacity:.1;stroke:" + Svg.ALERT + ";stroke-width:2",
                () -> picture.ringed().forEach(this::ring));
        svg.group("numbers", font(Svg.FAINT, 10), this::numbers);
        svg.group("givens", font(Svg.INK, digitHeight()) + ";font-weight:700", () -> digits(board::isGiven));
        svg.group("placed", font(Svg.PLACED, digitHeight()) + ";font-style:italic",
                () -> digits(cell -> !board.isGiven(cell) && !board.isEmpty(cell)));
        svg.group("pencil", font(Svg.PLACED, 11), () -> picture.pencilMarks().forEach(this::pencil));
        if (!picture.circled().isEmpty() || !picture.struck().isEmpty()) {
            svg.group("circled", "fill:" + GREEN + ";fill-opacity:.2;stroke:" + GREEN + ";stroke-width:1.2",
                    () -> picture.circled().forEach(this::circle));
            svg.group("struck", "stroke:" + Svg.ALERT + ";stroke-width:1.8;stroke-linecap:round",
                    () -> picture.struck().forEach(this::strike));
        }
        svg.group("labels", font(Svg.ALERT, digitHeight() - 2), () -> labels(true));
        svg.group("corners", font(Svg.ALERT, 10) + ";font-weight:700", () -> labels(false));
        svg.group("caption", font(Svg.INK, 13) + ";text-anchor:start", this::caption);
        return svg;
    }

    private void lines(int every) {
        for (int at = MARGIN; at <= MARGIN + side; at += every * cellSize) {
            svg.line(MARGIN, at, MARGIN + side, at);
            svg.line(at, MARGIN, at, MARGIN + side);
        }
    }

    private void numbers() {
        for (int number = 1; number <= board.size(); number++) {
            int middle = MARGIN + number * cellSize - cellSize / 2;
            svg.text(middle, MARGIN - 6, Integer.toString(number));
            svg.text(MARGIN / 2, middle + 4, Integer.toString(number));
        }
    }

    private void frame(Unit unit) {
        Cell first = unit.cells().get(0);
        Cell last = unit.cells().get(board.size() - 1);
        svg.rectangle(left(first) + 2, top(first) + 2,
                left(last) - left(first) + cellSize - 4, top(last) - top(first) + cellSize - 4, 0);
    }

    private void ring(Cell cell) {
        // A circle would cut through the pencil marks in the cell's corners.
        int radius = picture.pencilMarks().containsKey(cell) ? 6 : cellSize;
        svg.rectangle(left(cell) + 2, top(cell) + 2, cellSize - 4, cellSize - 4, radius);
    }

    private void digits(Predicate<Cell> shown) {
        board.cells().stream().filter(shown).forEach(cell -> centre(cell, Integer.toString(board.digitAt(cell))));
    }

    private void pencil(Cell cell, DigitSet candidates) {
        if (candidates.isEmpty()) {
            svg.text(left(cell) + cellSize / 2, top(cell) + cellSize / 2 + 4, "none");
        }
        for (int digit : candidates) {
            Picture.Mark mark = new Picture.Mark(cell, digit);
            svg.text(middleX(mark), middleY(mark) + 4, Integer.toString(digit));
        }
    }

    private void circle(Picture.Mark mark) {
        svg.rectangle(middleX(mark) - 6, middleY(mark) - 6, 12, 12, 6);
    }

    private void strike(Picture.Mark mark) {
        svg.line(middleX(mark) - 5, middleY(mark) + 5, middleX(mark) + 5, middleY(mark) - 5);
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

    private void labels(boolean large) {
        picture.labels().forEach((cell, label) -> {
            boolean blank = board.isEmpty(cell) && !picture.pencilMarks().containsKey(cell);
            if (large && blank) {
                centre(cell, label);
            } else if (!large && !blank) {
                svg.text(left(cell) + cellSize - 7, top(cell) + 11, label);
            }
        });
    }

    private void caption() {
        for (int line = 0; line < captionLines.size(); line++) {
            svg.text(MARGIN, MARGIN + side + 2 + CAPTION_LINE * (line + 1), captionLines.get(line));
        }
    }

    private void centre(Cell cell, String words) {
        svg.text(left(cell) + cellSize / 2, top(cell) + cellSize / 2 + digitHeight() * 3 / 8, words);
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
        for (String word : words.isBlank() ? new String[0] : words.strip().split("\\s+")) {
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
