package sudoku.puzzles;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Optional;

/** The lines of a file, the same whichever encoding, line ends and width of digit it was saved with. */
final class TextLines {
    private static final int LONGEST_LINE = 10_000;

    private final String source;
    private final Reader reader;
    private long number;
    private boolean afterCarriageReturn;

    TextLines(InputStream input, String source) throws IOException {
        BufferedInputStream bytes = new BufferedInputStream(input);
        this.source = source;
        reader = new BufferedReader(new InputStreamReader(bytes, charsetOf(bytes)));
    }

    /** The number, from 1, of the line that was read last. */
    long number() {
        return number;
    }

    // Not BufferedReader.readLine, which would take in a gigabyte with no line end before we could refuse it.
    Optional<String> next() throws IOException {
        int symbol = reader.read();
        if (afterCarriageReturn && symbol == '\n') {
            symbol = reader.read();
        }
        if (symbol < 0) {
            return Optional.empty();
        }
        number++;
        StringBuilder line = new StringBuilder();
        for (; symbol >= 0 && symbol != '\n' && symbol != '\r'; symbol = reader.read()) {
            if (line.length() == LONGEST_LINE) {
                throw new PuzzleFormatException(source, number, "A line may have at most 10,000 characters.");
            }
            line.append((char) symbol);
        }
        afterCarriageReturn = symbol == '\r';
        // NFKC turns full-width digits and no-break spaces into plain ones.
        return Optional.of(Normalizer.normalize(line, Normalizer.Form.NFKC).replace("\uFEFF", ""));
    }

    private static Charset charsetOf(BufferedInputStream bytes) throws IOException {
        bytes.mark(2);
        int first = bytes.read();
        int second = bytes.read();
        bytes.reset();
        if (first == 0xFF && second == 0xFE || second == 0) {
            return StandardCharsets.UTF_16LE;
        }
        return first == 0xFE && second == 0xFF || first == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }
}
