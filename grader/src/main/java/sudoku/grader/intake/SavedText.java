package sudoku.grader.intake;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Text as editors really save it: UTF-8 or UTF-16, with or without a byte order mark, Shift_JIS or Windows-1252. */
public final class SavedText {
    private static final Charset SHIFT_JIS = Charset.forName("windows-31j");
    private static final Charset WESTERN = Charset.forName("windows-1252");

    private SavedText() {
    }

    /** The text of a file, without a byte order mark. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charsetOf(bytes));
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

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

    // An accented letter and the one after it also fit Shift_JIS, but as a lone kanji: never as kana, nor as a word.
    private static boolean readsAsJapanese(String text) {
        return Pattern.compile("[\\u3000-\\u30FF\\uFF01-\\uFF5E]|\\p{IsHan}{2}").matcher(text).find();
    }

    private static boolean startsWith(byte[] bytes, int first, int second) {
        return bytes.length > 1 && bytes[0] == (byte) first && bytes[1] == (byte) second;
    }

    private static boolean fits(byte[] bytes, Charset charset) {
        try {
            charset.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
