package sudoku.nonogram;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import sudoku.draw.Drawing;
import sudoku.internal.Palette;
import sudoku.internal.Svg;

/** A grid with its clues, as it was when the picture was made. Filled cells are dark, and empty ones have a cross. */
public final class GridPicture implements Drawing {
    private static final int LARGEST_CELL = 22;
    private static final int SMALLEST_CELL = 13;
    private static final int USUAL_WIDTH = 440;
    private static final int CELLS_BETWEEN_THICK_LINES = 5;
    /** The steps of a path, from a cell's top left corner. */
    private static final String SQUARE = "h1v1h-1z";
    private static final String CROSS = "m.35 .35l.3 .3m0 -.3l-.3 .3";

    private final Grid grid;
    private final Nonogram puzzle;
    private final Optional<Line> marked;
    private final Marks expected;

    private GridPicture(Grid grid, Optional<Line> marked, Marks expected) {
        this.grid = grid.copy();
        this.marked = marked;
        this.expected = expected;
        puzzle = grid.puzzle();
    }

    /** The picture of a grid. */
    public static GridPicture of(Grid grid) {
        return new GridPicture(grid, Optional.empty(), Marks.unknown(0));
    }

    /** This picture with a frame round one line, in which each cell that differs from these marks is shaded. */
    public GridPicture marking(Line line, List<Mark> marks) {
        if (marks.size() != grid.marks(line).size()) {
            throw new IllegalArgumentException(marks + " is not as long as " + line + ".");
        }
        return new GridPicture(grid, Optional.of(line), Marks.of(marks));
    }

    /** One unit is a cell, and the grid's top left corner is the origin. A replay redraws the layers by their class. */
    @Override
    public String toSvg() {
        // There is half a cell of margin all round.
        double left = -mostRuns(puzzle.rows()) - 0.5;
        double top = -mostRuns(puzzle.columns()) - 0.5;
        int width = mostRuns(puzzle.rows()) + puzzle.width() + 1;
        int height = mostRuns(puzzle.columns()) + puzzle.height() + 1;
        int cellSize = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, USUAL_WIDTH / (width + 1)));

        String viewBox = left + " " + top + " " + width + " " + height;
        String paper = Svg.rectangle(left, top, width, height).with("style", "fill:" + Palette.PAPER).empty();
        return Svg.drawing(width * cellSize, height * cellSize, viewBox, "A nonogram")
                .around(paper + layers() + clues());
    }

    /** Each row with its clue, and then the columns' clues. Arrows point at a marked line. */
    @Override
    public String toText() {
        StringJoiner text = new StringJoiner("\n");
        if (marked.isPresent() && !marked.get().isRow()) {
            text.add(" ".repeat(2 * marked.get().number()) + "v");
        }
        for (int number = 1; number <= puzzle.height(); number++) {
            Line row = Line.row(number);
            String arrow = marked.equals(Optional.of(row)) ? "> " : "  ";
            String cells = String.join(" ", grid.marks(row).toString().split(""));
            text.add(arrow + cells + "   " + puzzle.clue(row));
        }
        List<String> columns = puzzle.columns().stream().map(Clue::toString).toList();
        text.add("Columns: " + String.join(" | ", columns));
        return text.toString();
    }

    @Override
    public String toString() {
        return toText();
    }

    private String layers() {
        String border = "M0 0H" + puzzle.width() + "V" + puzzle.height() + "H0z";
        String differences = marked.map(this::cellsThatDiffer).orElse("");
        String frame = marked.map(this::frame).orElse("");
        return layer("full", cells(Mark.FILLED, SQUARE), "fill:" + Palette.INK)
                + layer("empty", cells(Mark.EMPTY, CROSS), Svg.outline(Palette.FAINT, 0.06))
                + layer("news", differences, "fill:" + Palette.FOCUS + ";opacity:0.6")
                + layer("thin", gridLines(1), Svg.outline(Palette.GREY, 0.03))
                + layer("thick", gridLines(CELLS_BETWEEN_THICK_LINES) + border, Svg.outline(Palette.GREY, 0.09))
                + layer("frame", frame, Svg.outline(Palette.FOCUS, 0.14));
    }

    private String cells(Mark mark, String shape) {
        StringBuilder path = new StringBuilder();
        for (int row = 1; row <= puzzle.height(); row++) {
            for (int column = 1; column <= puzzle.width(); column++) {
                if (grid.get(row, column) == mark) {
                    path.append(corner(Line.row(row), column - 1)).append(shape);
                }
            }
        }
        return path.toString();
    }

    private String cellsThatDiffer(Line line) {
        StringBuilder path = new StringBuilder();
        for (int index = 0; index < expected.size(); index++) {
            if (grid.marks(line).get(index) != expected.get(index)) {
                path.append(corner(line, index)).append(SQUARE);
            }
        }
        return path.toString();
    }

    private String frame(Line line) {
        return corner(line, 0) + toTheEndOf(line) + (line.isRow() ? "v1H0z" : "h1V0z");
    }

    private String gridLines(int cellsApart) {
        StringBuilder path = new StringBuilder();
        for (Line line : puzzle.lines()) {
            if ((line.number() - 1) % cellsApart == 0) {
                path.append(corner(line, 0)).append(toTheEndOf(line));
            }
        }
        return path.toString();
    }

    private String toTheEndOf(Line line) {
        return line.isRow() ? "H" + puzzle.width() : "V" + puzzle.height();
    }

    /** In twentieths of a cell, since browsers draw letters badly that are less than a unit high. */
    private String clues() {
        StringBuilder texts = new StringBuilder();
        for (Line line : puzzle.lines()) {
            String[] numbers = puzzle.clue(line).toString().split(" ");
            for (int index = 0; index < numbers.length; index++) {
                int along = 20 * (index - numbers.length) + 8;
                int across = 20 * line.number() - 10;
                Svg text = line.isRow() ? Svg.text(along, across + 5) : Svg.text(across, along + 5);
                texts.append(text.saying(numbers[index]));
            }
        }
        return Svg.element("g").with("transform", "scale(.05)").with("style", "font-size:13px;fill:" + Palette.INK)
                .around(texts);
    }

    /** The step of a path that moves to the top left corner of a line's cell. */
    private static String corner(Line line, int index) {
        return line.isRow() ? "M" + index + " " + (line.number() - 1) : "M" + (line.number() - 1) + " " + index;
    }

    /** At least 1, since the clue of a blank line is written as 0. */
    private static int mostRuns(List<Clue> clues) {
        int most = 1;
        for (Clue clue : clues) {
            most = Math.max(most, clue.runs().size());
        }
        return most;
    }

    private static String layer(String name, String steps, String style) {
        return Svg.element("path").with("class", name).with("d", steps).with("style", style).empty();
    }
}
