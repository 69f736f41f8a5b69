package sudoku.formats;

import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a file, the same whichever line ends and width of digit it was saved with. */
public final class TextLines {
    private static final Pattern XML_START =
            Pattern.compile("[\\s\\uFEFF]*(?=<\\?xml|<opensudoku|<puzzleset|<!DOCTYPE pbn)");
    /** Byte order marks, zero-width spaces and the like, and the end-of-file mark of DOS. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x1A]");

    private final BiFunction<Long, String, IOException> mistakes;
    private final int longestLine;
    private final Reader reader;
    private final char[] buffer = new char[8192];
    private int position;
    private int end;
    private long number;
    private boolean afterCarriageReturn;

    /** {@code mistakes} makes the exception for a line's number and what is wrong there. */
    public TextLines(Reader reader, int longestLine, BiFunction<Long, String, IOException> mistakes)
            throws IOException {
        this.mistakes = mistakes;
        this.longestLine = longestLine;
        this.reader = reader;
        fill();
    }

    /** The number, from 1, of the line that was read last. */
    public long number() {
        return number;
    }

    /** The exception to throw for what is wrong on a line. */
    public IOException mistake(long line, String cause) {
        return mistakes.apply(line, cause);
    }

    /** Before any line is read: whether the text is XML. If so, this skips what XML does not allow before it. */
    public boolean startsAsXml() {
        Matcher start = XML_START.matcher(new String(buffer, 0, end));
        if (!start.lookingAt()) {
            return false;
        }
        position = start.end();
        number = start.group().chars().filter(symbol -> symbol == '\n').count();
        return true;
    }

    /** The text that has not been read as lines. */
    Reader rest() throws IOException {
        PushbackReader rest = new PushbackReader(reader, buffer.length);
        rest.unread(buffer, position, end - position);
        return rest;
    }

    /** The next line. BufferedReader would take in a gigabyte with no line end before we could refuse it. */
    public Optional<String> next() throws IOException {
        if (afterCarriageReturn && fill() && buffer[position] == '\n') {
            position++;
        }
        afterCarriageReturn = false;
        if (!fill()) {
            return Optional.empty();
        }
        number++;
        String line = restOfLineInBuffer();
        while (position == end && line.length() <= longestLine && fill()) {
            line += restOfLineInBuffer();
        }
        if (line.length() > longestLine) {
            throw mistake(number, String.format(Locale.ROOT, "A line may have at most %,d characters.", longestLine));
        }
        if (line.indexOf(0) >= 0) {
            throw mistake(number, "This is not text, or is in another encoding than it was read in.");
        }
        if (position < end) {
            afterCarriageReturn = buffer[position++] == '\r';
        }
        return Optional.of(plain(line));
    }

    private String restOfLineInBuffer() {
        int start = position;
        while (position < end && buffer[position] != '\n' && buffer[position] != '\r') {
            position++;
        }
        return new String(buffer, start, position - start);
    }

    /** Whether there is more to read. If so, some of it is in the buffer. */
    private boolean fill() throws IOException {
        if (position == end) {
            position = 0;
            end = Math.max(0, reader.read(buffer));
        }
        return position < end;
    }

    /** NFKC turns full-width digits and no-break spaces into plain ones, and an ellipsis back into three dots. */
    static String plain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return INVISIBLE.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).replaceAll("");
            }
        }
        return text;
    }
}
