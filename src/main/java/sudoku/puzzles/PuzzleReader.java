package sudoku.puzzles;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads puzzles one at a time from text that has a puzzle a line, or grids with a row a line. Cells are written as
 * {@link sudoku.Board#parse} takes them. Borders, blank lines and anything after a {@code #} are skipped.
 */
public final class PuzzleReader {
    private static final Pattern NOT_CELLS = Pattern.compile("#.*|[\\s|+=-]");
    private static final Pattern STRAY = Pattern.compile("[^0-9A-Pa-p._*]");
    private static final Pattern WHOLE_4X4 = Pattern.compile("[0-4._*]{16}");
    private static final Set<Integer> ROW_LENGTHS = Set.of(4, 9, 16, 25);
    private static final Set<Integer> PUZZLE_LENGTHS = Set.of(81, 256, 625);

    private final String source;
    private final TextLines lines;

    /** Reads from a stream that the caller closes. {@code source} names it in messages and in the puzzles' names. */
    public PuzzleReader(InputStream input, String source) throws IOException {
        this.source = source;
        lines = new TextLines(input, source);
    }

    /**
     * The next puzzle, or nothing at the end of the text.
     *
     * @throws PuzzleFormatException if what comes next is not a puzzle
     */
    public Optional<Puzzle> next() throws IOException {
        Optional<String> first = nextCells();
        if (first.isEmpty()) {
            return Optional.empty();
        }
        long firstLine = lines.number();
        String cells = first.get();
        boolean whole = PUZZLE_LENGTHS.contains(cells.length()) || WHOLE_4X4.matcher(cells).matches();
        try {
            return Optional.of(new Puzzle(source + ", line " + firstLine, whole ? cells : gridStartingWith(cells)));
        } catch (IllegalArgumentException e) {
            throw new PuzzleFormatException(source, firstLine, e.getMessage());
        }
    }

    private String gridStartingWith(String firstRow) throws IOException {
        int size = firstRow.length();
        if (!ROW_LENGTHS.contains(size)) {
            throw mistake("Found " + size + " cells. A row has 4, 9, 16 or 25, and a puzzle 16, 81, 256 or 625.");
        }
        StringBuilder grid = new StringBuilder(firstRow);
        for (int row = 2; row <= size; row++) {
            Optional<String> cells = nextCells();
            if (cells.isEmpty()) {
                throw mistake("The grid ends after " + (row - 1) + " of its " + size + " rows.");
            }
            if (cells.get().length() != size) {
                throw mistake("Row " + row + " has " + cells.get().length() + " cells, but needs " + size + ".");
            }
            grid.append(cells.get());
        }
        return grid.toString();
    }

    private Optional<String> nextCells() throws IOException {
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            String cells = NOT_CELLS.matcher(line.get()).replaceAll("");
            Matcher stray = STRAY.matcher(cells);
            if (stray.find()) {
                throw mistake("'" + stray.group() + "' is not part of a puzzle. Start a title or a comment with #.");
            }
            if (!cells.isEmpty()) {
                return Optional.of(cells);
            }
        }
        return Optional.empty();
    }

    private PuzzleFormatException mistake(String cause) {
        return new PuzzleFormatException(source, lines.number(), cause);
    }
}
