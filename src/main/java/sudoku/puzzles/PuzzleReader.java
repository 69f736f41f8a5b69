package sudoku.puzzles;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.formats.Format;
import sudoku.formats.Givens;
import sudoku.formats.TextLines;

/**
 * Reads puzzles one at a time from a file in any of the usual forms, without being told which: a puzzle a line, grids
 * with or without borders, tables saved from a spreadsheet, arrays in JSON, and OpenSudoku's XML. It keeps a few lines
 * at most, so a file can be of any length.
 *
 * <pre>{@code
 * try (InputStream file = Files.newInputStream(Path.of("week-1.txt"))) {
 *     List<Puzzle> puzzles = new PuzzleReader(file, "week-1.txt").readAll();
 * }
 * }</pre>
 *
 * <p>Titles, comments and prose are skipped. Anything that looks like part of a puzzle but is not a whole one is an
 * error. Whether the givens obey the rules is not the reader's business.
 */
public final class PuzzleReader {
    private static final int LONGEST_LINE = 10_000;

    private final String source;
    private final Format format;

    /** Reads UTF-8 from a stream that the caller closes. {@code source} names it in messages and puzzles' names. */
    public PuzzleReader(InputStream input, String source) throws IOException {
        this(input, source, StandardCharsets.UTF_8);
    }

    /** Reads a stream that is in another encoding. */
    public PuzzleReader(InputStream input, String source, Charset charset) throws IOException {
        this.source = source;
        Reader text = new InputStreamReader(input, charset);
        format = Format.of(new TextLines(text, LONGEST_LINE, PuzzleFormatException.in(source)));
    }

    /**
     * The next puzzle, named after its file and line, or nothing at the end of the text.
     *
     * @throws PuzzleFormatException if what comes next is a damaged puzzle
     */
    public Optional<Puzzle> next() throws IOException {
        Optional<Givens> givens = format.next();
        return givens.isEmpty() ? Optional.empty() : Optional.of(puzzleOf(givens.get()));
    }

    /** All the puzzles that are left. */
    public List<Puzzle> readAll() throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        for (Optional<Puzzle> puzzle = next(); puzzle.isPresent(); puzzle = next()) {
            puzzles.add(puzzle.get());
        }
        return puzzles;
    }

    private Puzzle puzzleOf(Givens givens) throws IOException {
        try {
            return new Puzzle(source + ", line " + givens.line(), givens.cells());
        } catch (IllegalArgumentException e) {
            throw PuzzleFormatException.in(source).apply(givens.line(), e.getMessage());
        }
    }
}
