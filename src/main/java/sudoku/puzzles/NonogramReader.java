package sudoku.puzzles;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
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
 *
 * <p>It also reads the XML of webpbn, and a file whose name ends in {@code .nin}, {@code .mk}, {@code .cwd} or
 * {@code .g}.
 */
public final class NonogramReader {
    /** The goal of the largest puzzle is one line. */
    private static final int LONGEST_LINE = 30_000;

    private final TextLines text;
    private final String source;
    private final Optional<WebpbnXml> xml;

    /**
     * A puzzle of a file.
     *
     * @param name the file, and the line on which the puzzle starts
     */
    public record Entry(String name, Nonogram puzzle) { }

    /** Reads UTF-8 from a stream that the caller closes. {@code source} names it in messages and puzzles' names. */
    public NonogramReader(InputStream input, String source) throws IOException {
        this(input, source, StandardCharsets.UTF_8);
    }

    /** Reads a stream that is in another encoding. */
    public NonogramReader(InputStream input, String source, Charset charset) throws IOException {
        this.source = source;
        text = new TextLines(new InputStreamReader(input, charset), LONGEST_LINE, PuzzleFormatException.in(source));
        xml = text.startsAsXml() ? Optional.of(new WebpbnXml(text)) : Optional.empty();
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
        Optional<NonogramDraft> draft = nextDraft();
        if (draft.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Entry(source + ", line " + draft.get().firstLine(), draft.get().finish()));
    }

    private Optional<NonogramDraft> nextDraft() throws IOException {
        Optional<ClueLists> form = ClueLists.of(source);
        if (xml.isPresent()) {
            return xml.get().next();
        } else if (form.isPresent()) {
            return form.get().read(text);
        }
        NonogramDraft draft = new NonogramDraft(text);
        for (Optional<String> line = text.next(); line.isPresent(); line = text.next()) {
            if (!line.get().strip().startsWith("====")) {
                draft.add(text.number(), line.get().strip());
            } else if (draft.isStarted()) {
                break;
            }
        }
        return draft.isStarted() ? Optional.of(draft) : Optional.empty();
    }
}
