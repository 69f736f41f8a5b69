package sudoku.puzzles;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import sudoku.formats.TextLines;
import sudoku.nonogram.Nonogram;

/**
 * Reads black and white nonograms, one at a time, from a {@code .non} file. In a {@code .nonpack}, a line of
 * {@code ====} parts one puzzle from the next.
 *
 * <pre>
 * width 3
 * height 2
 * rows
 * 1,1
 * 3
 * columns
 * 2
 * 1
 * 2
 * </pre>
 *
 * <p>The keys may come in any order, and others, such as {@code title} and {@code goal}, are skipped. A line with no
 * runs has the clue {@code 0}, or a blank one.
 */
public final class NonogramReader {
    /** The goal of the largest puzzle is one line. */
    private static final int LONGEST_LINE = 30_000;

    private final TextLines text;
    private final String source;

    /**
     * A puzzle of a file.
     *
     * @param name the file, and the line on which the puzzle starts
     */
    public record Entry(String name, Nonogram puzzle) { }

    /** Reads from a stream that the caller closes. {@code source} names it in messages and in the puzzles' names. */
    public NonogramReader(InputStream input, String source) throws IOException {
        this.source = source;
        text = new TextLines(input, LONGEST_LINE, PuzzleFormatException.in(source));
    }

    /**
     * The first puzzle in the text of a file.
     *
     * @throws IllegalArgumentException if that is damaged, or there is none
     */
    public static Nonogram parse(String file) {
        try {
            return new NonogramReader(new ByteArrayInputStream(file.getBytes(StandardCharsets.UTF_8)), "The puzzle")
                    .next().orElseThrow(() -> new IOException("The text holds no nonogram.")).puzzle();
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /**
     * The next puzzle, or nothing at the end of the text.
     *
     * @throws PuzzleFormatException if what comes next is damaged, coloured, or too large
     */
    public Optional<Entry> next() throws IOException {
        NonogramDraft draft = new NonogramDraft(text);
        for (Optional<String> line = text.next(); line.isPresent(); line = text.next()) {
            if (!line.get().strip().startsWith("====")) {
                draft.add(line.get().strip());
            } else if (draft.isStarted()) {
                break;
            }
        }
        return draft.isStarted() ? Optional.of(new Entry(source + ", line " + draft.firstLine(), draft.finish()))
                : Optional.empty();
    }
}
