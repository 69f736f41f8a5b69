package sudoku.nonogram;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sudoku.draw.Drawing;

/** A grid with its clues, as it was when the picture was made. Filled cells are dark, and empty ones have a cross. */
public final class GridPicture implements Drawing {
    private static final String INK = "var(--sudoku-ink,#1b1b1b)";
    private static final String FAINT = "var(--sudoku-faint,#666)";
    private static final int LARGEST_CELL = 22;
    private static final int SMALLEST_CELL = 13;
    private static final int USUAL_WIDTH = 440;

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
        int left = mostRuns(puzzle.rows()) + 1;
        int top = mostRuns(puzzle.columns()) + 1;
        int width = left + puzzle.width() + 1;
        int height = top + puzzle.height() + 1;
        int side = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, USUAL_WIDTH / width));
        return ("<svg xmlns='http://www.w3.org/2000/svg' width='%s' height='%s' viewBox='%s %s %s %s' role='img'"
                + " aria-label='A nonogram' font-family='system-ui,sans-serif' text-anchor='middle'"
                + " style='max-width:100%%;height:auto'><rect x='%3$s' y='%4$s' width='%5$s' height='%6$s'"
                + " style='fill:var(--sudoku-paper,#fff)'/>").formatted((width - 1) * side, (height - 1) * side,
                        0.5 - left, 0.5 - top, width - 1, height - 1)
                + layer("full", cells(Mark.FILLED, "h1v1h-1z"), "fill:" + INK)
                + layer("empty", cells(Mark.EMPTY, "m.35 .35l.3 .3m0 -.3l-.3 .3"), stroke(FAINT, 0.06))
                + layer("news", cellsThatDiffer(), "fill:#e69f00;opacity:0.6")
                + layer("thin", rules(number -> true), stroke("#888", 0.03))
                + layer("thick", rules(number -> number % 5 == 0) + "M0 0H" + puzzle.width() + "V" + puzzle.height()
                        + "H0z", stroke("#888", 0.09))
                + layer("frame", marked.map(this::frame).orElse(""), stroke("#e69f00", 0.14))
                + "<g transform='scale(.05)' style='font-size:13px;fill:" + INK + "'>" + clues() + "</g></svg>";
    }

    /** Each row with its clue, and then the columns' clues. Arrows point at a marked line. */
    @Override
    public String toText() {
        StringJoiner text = new StringJoiner("\n");
        marked.filter(line -> !line.isRow()).ifPresent(line -> text.add(" ".repeat(2 * line.number()) + "v"));
        for (int number = 1; number <= puzzle.height(); number++) {
            Line row = Line.row(number);
            text.add((marked.equals(Optional.of(row)) ? "> " : "  ")
                    + String.join(" ", grid.marks(row).toString().split("")) + "   " + puzzle.clue(row));
        }
        return text.add("Columns: " + String.join(" | ", puzzle.columns().stream().map(Clue::toString).toList()))
                .toString();
    }

    @Override
    public String toString() {
        return toText();
    }

    private String cells(Mark mark, String shape) {
        StringBuilder path = new StringBuilder();
        for (int row = 1; row <= puzzle.height(); row++) {
            for (int column = 1; column <= puzzle.width(); column++) {
                path.append(grid.get(row, column) == mark ? "M" + (column - 1) + " " + (row - 1) + shape : "");
            }
        }
        return path.toString();
    }

    private String cellsThatDiffer() {
        return marked.stream().flatMap(line -> IntStream.range(0, expected.size())
                .filter(index -> grid.marks(line).get(index) != expected.get(index))
                .mapToObj(index -> corner(line, index) + "h1v1h-1z")).reduce("", String::concat);
    }

    private String frame(Line line) {
        return corner(line, 0) + (line.isRow() ? "H" + puzzle.width() + "v1H0z" : "V" + puzzle.height() + "h1V0z");
    }

    private String rules(IntPredicate isDrawn) {
        StringBuilder path = new StringBuilder();
        puzzle.lines().stream().filter(line -> isDrawn.test(line.number() - 1)).forEach(line ->
                path.append(corner(line, 0)).append(line.isRow() ? "H" + puzzle.width() : "V" + puzzle.height()));
        return path.toString();
    }

    /** In twentieths of a cell, since browsers draw letters badly that are less than a unit high. */
    private String clues() {
        StringBuilder texts = new StringBuilder();
        for (Line line : puzzle.lines()) {
            String[] numbers = puzzle.clue(line).toString().split(" ");
            for (int index = 0; index < numbers.length; index++) {
                int along = 20 * (index - numbers.length) + 8;
                int across = 20 * line.number() - 10;
                texts.append("<text x='%s' y='%s'>%s</text>".formatted(line.isRow() ? along : across,
                        (line.isRow() ? across : along) + 5, numbers[index]));
            }
        }
        return texts.toString();
    }

    private static String corner(Line line, int index) {
        return line.isRow() ? "M" + index + " " + (line.number() - 1) : "M" + (line.number() - 1) + " " + index;
    }

    private static int mostRuns(List<Clue> clues) {
        return clues.stream().mapToInt(clue -> clue.runs().size()).reduce(1, Math::max);
    }

    private static String layer(String name, String path, String style) {
        return "<path class='" + name + "' d='" + path + "' style='" + style + "'/>";
    }

    private static String stroke(String colour, double width) {
        return "fill:none;stroke:" + colour + ";stroke-width:" + width;
    }
}
