package sudoku.formats;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Text as editors really save it: UTF-8 or UTF-16, with or without a byte order mark, Shift_JIS or Windows-1252. */
final class SavedText {
    private static final Charset SHIFT_JIS = Charset.forName("windows-31j");
    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final int SAMPLE = 65_536;

    private SavedText() {
    }

    /** The text of a stream of any length, with its byte order mark if it has one. Its start decides the encoding. */
    static Reader reader(InputStream input) throws IOException {
        BufferedInputStream bytes = new BufferedInputStream(input, SAMPLE);
        bytes.mark(SAMPLE);
        // Wait for the two bytes that tell UTF-16, but for no more: someone may be typing.
        byte[] sample = new byte[SAMPLE];
        int length = bytes.readNBytes(sample, 0, 2);
        length += bytes.readNBytes(sample, length, Math.min(bytes.available(), SAMPLE - length));
        bytes.reset();
        return new InputStreamReader(bytes, charsetOf(Arrays.copyOf(sample, length)));
    }

    /** The encoding that the start of a file was saved in. */
    private static Charset charsetOf(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE) || bytes.length > 1 && bytes[1] == 0) {
            return StandardCharsets.UTF_16LE;
        }
        if (startsWith(bytes, 0xFE, 0xFF) || bytes.length > 1 && bytes[0] == 0) {
            return StandardCharsets.UTF_16BE;
        }
        if (fits(bytes, StandardCharsets.UTF_8)) {
            return StandardCharsets.UTF_8;
        }
        return fits(bytes, SHIFT_JIS) && readsAsJapanese(new String(bytes, SHIFT_JIS)) ? SHIFT_JIS : WESTERN;
    }

    // An accented letter and the one after it also fit Shift_JIS, but as a lone kanji or sign: not as kana or a word.
    private static boolean readsAsJapanese(String text) {
        return Pattern.compile("[\\u3000-\\u3002\\u3041-\\u30FF\\uFF10-\\uFF19]|[\\p{IsHan}\\uFF01-\\uFF5E]{2}")
                .matcher(text).find();
    }

    private static boolean startsWith(byte[] bytes, int first, int second) {
        return bytes.length > 1 && bytes[0] == (byte) first && bytes[1] == (byte) second;
    }

    // A character that is cut off at the end does not count against the encoding, since a sample may end anywhere.
    private static boolean fits(byte[] bytes, Charset charset) {
        return !charset.newDecoder().decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), false).isError();
    }
}
