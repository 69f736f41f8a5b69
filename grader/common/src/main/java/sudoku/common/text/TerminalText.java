package sudoku.common.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes a student's text safe to print, with nothing that a terminal would take as a command. */
public final class TerminalText {
    /** Every character before this one takes one column. Knowing that spares the loading of ICU's tables. */
    private static final int FIRST_COMBINING_ACCENT = 0x300;
    /** Control characters, halves of a pair of surrogates, and Unicode's breaks of line and changes of direction. */
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028-\\u202E\\u2066-\\u2069]+");

    private TerminalText() {
    }

    /** The text on one line, with a space for each run of control characters. */
    public static String of(String text) {
        return CONTROLS.matcher(text).replaceAll(" ");
    }

    /** The text with its lines kept, and a space for each run of other control characters. */
    public static String ofLines(String text) {
        return text.lines().map(TerminalText::of).collect(Collectors.joining("\n"));
    }

    /** How many columns the text takes: two for each kanji or kana, and none for a combining accent. */
    public static int width(String text) {
        return text.codePoints().map(TerminalText::widthOf).sum();
    }

    private static int widthOf(int symbol) {
        if (symbol < FIRST_COMBINING_ACCENT) {
            return 1;
        }
        if (Character.getType(symbol) == Character.NON_SPACING_MARK) {
            return 0;
        }
        int kind = UCharacter.getIntPropertyValue(symbol, UProperty.EAST_ASIAN_WIDTH);
        boolean isWide = kind == UCharacter.EastAsianWidth.WIDE || kind == UCharacter.EastAsianWidth.FULLWIDTH;
        return isWide ? 2 : 1;
    }
}
