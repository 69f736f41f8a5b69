package sudoku.nonogram;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A puzzle: a clue for each row and each column. It need not have a solution, or only one.
 *
 * @param rows from the top
 * @param columns from the left
 */
public record Nonogram(List<Clue> rows, List<Clue> columns) {
    /** The most rows, and the most columns, that a puzzle may have. */
    public static final int LONGEST_LINE = 100;

    public Nonogram {
        rows = List.copyOf(rows);
        columns = List.copyOf(columns);
        if (Math.min(rows.size(), columns.size()) < 1 || Math.max(rows.size(), columns.size()) > LONGEST_LINE) {
            throw new IllegalArgumentException("A nonogram has from 1 to " + LONGEST_LINE + " rows and columns, not "
                    + rows.size() + " rows and " + columns.size() + " columns.");
        }
    }

    /** The puzzle of a picture, which has a row on each line of text: {@code #} for filled, {@code .} for empty. */
    public static Nonogram ofPicture(String picture) {
        return ofPicture(picture.strip().lines().map(String::strip).map(Marks::parse).toList());
    }

    /** The puzzle of a picture that has these rows. */
    public static Nonogram ofPicture(List<Marks> picture) {
        int width = picture.isEmpty() ? 0 : picture.get(0).size();
        for (int index = 0; index < picture.size(); index++) {
            if (picture.get(index).size() != width || picture.get(index).contains(Mark.UNKNOWN)) {
                throw new IllegalArgumentException("Each row of the picture must have " + width + " cells, filled or"
                        + " empty, but row " + (index + 1) + " is '" + picture.get(index) + "'.");
            }
        }
        return new Nonogram(picture.stream().map(Clue::of).toList(), IntStream.range(0, width)
                .mapToObj(index -> Clue.of(picture.stream().map(row -> row.get(index)).toList())).toList());
    }

    /** How many columns it has. */
    public int width() {
        return columns.size();
    }

    /** How many rows it has. */
    public int height() {
        return rows.size();
    }

    /** Its rows, and then its columns. */
    public List<Line> lines() {
        return Stream.concat(IntStream.rangeClosed(1, height()).mapToObj(Line::row),
                IntStream.rangeClosed(1, width()).mapToObj(Line::column)).toList();
    }

    /** The clue of one of its lines. */
    public Clue clue(Line line) {
        require(line);
        return (line.isRow() ? rows : columns).get(line.number() - 1);
    }

    void require(Line line) {
        if (line.number() > (line.isRow() ? height() : width())) {
            throw new IllegalArgumentException(
                    "There is no " + line + ": the puzzle has " + height() + " rows and " + width() + " columns.");
        }
    }

    /** The puzzle as a {@code .non} file has it. */
    @Override
    public String toString() {
        return "width " + width() + "\nheight " + height() + "\n\nrows\n" + listed(rows) + "\n\ncolumns\n"
                + listed(columns) + "\n";
    }

    private static String listed(List<Clue> clues) {
        return clues.stream().map(clue -> clue.toString().replace(' ', ',')).collect(Collectors.joining("\n"));
    }
}
