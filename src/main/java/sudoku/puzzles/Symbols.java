package sudoku.puzzles;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How much a run of characters looks like cells, and what is wrong with it if it nearly does. */
final class Symbols {
    static final Set<Integer> ROW_WIDTHS = Set.of(4, 9, 16, 25);
    /** A line of 16 is left out, since it may be a row. */
    static final Set<Integer> PUZZLE_LENGTHS = Set.of(81, 256, 625);
    /** What may stand between the cells of a row: spaces, and the uprights of borders. */
    static final Pattern GAPS = Pattern.compile("[\\s|+!:\\u2500-\\u257F]+");

    private static final String DIGITS = "123456789";
    private static final String PLAIN = DIGITS + ".0_*";
    private static final String LETTERS = "ABCDEFGHIJKLMNOP";
    /** Others use these for an empty cell. We do not, but must not take such a puzzle for prose. */
    private static final String FOREIGN_BLANKS = "-?xX";
    private static final Pattern SEPARATORS = Pattern.compile(GAPS + "|[,;\"]");
    private static final Pattern STRAY_IN_SMALL = Pattern.compile("[^0-9._*]");
    private static final Pattern STRAY_IN_LARGE = Pattern.compile("[^0-9._*A-Pa-p]");
    private static final Pattern DIGIT_FIELD = Pattern.compile("(^|[,;\t])\"?\\d\"?($|[,;\t])");
    private static final Pattern EXPONENT = Pattern.compile("\\d[Ee]\\+\\d\\d");

    private Symbols() {
    }

    /** Whether each character is a cell. Letters count only in large puzzles, among digits, and in one case. */
    static boolean areCells(String run) {
        int plain = count(run, PLAIN);
        if (plain == run.length()) {
            return true;
        }
        int letters = Math.max(count(run, LETTERS), count(run, LETTERS.toLowerCase(Locale.ROOT)));
        return hasRoomForLetters(run.length()) && plain + letters == run.length() && 3 * plain >= run.length();
    }

    /** Whether the run is mostly cells, with a few givens among them. */
    static boolean resembleCells(String run) {
        int plain = count(run, PLAIN + FOREIGN_BLANKS);
        int letters = count(run.length() > 200 ? run.toUpperCase(Locale.ROOT) : run, LETTERS);
        boolean large = run.length() > 200 || run.length() >= 14 && run.length() <= 27;
        return count(run, DIGITS) >= 3 && (4 * plain >= 3 * run.length()
                || large && 3 * plain >= run.length() && 10 * (plain + letters) >= 9 * run.length());
    }

    /** Whether a line that passed for prose could be a spoilt row of this width. */
    static boolean resembleRow(String text, int width) {
        String run = withoutSeparators(text);
        return count(text, ",;\t") >= width / 2 && DIGIT_FIELD.matcher(text).find()
                || 2 * count(run, PLAIN) >= run.length() && Math.abs(run.length() - width) <= width / 2;
    }

    static boolean hasBlank(String cells) {
        return count(cells, ".0_* ") > 0;
    }

    static String withoutSeparators(String text) {
        return SEPARATORS.matcher(text).replaceAll("");
    }

    /** The symbol for a number from 0 to 25. */
    static char of(int number) {
        return Character.toUpperCase(Character.forDigit(number, 26));
    }

    /** The digit that a cell's symbol stands for, or 0 if it is empty. */
    static int digitOf(int symbol) {
        return Math.max(0, Character.digit(symbol, 26));
    }

    /** Why the text is not a row of this width; or, for a width of 0, why it is neither a row nor a puzzle. */
    static String fault(String text, int width) {
        if (EXPONENT.matcher(text).find()) {
            return "A spreadsheet has rounded this puzzle to a number. Go back to the file as it was, or format the"
                    + " column as text.";
        }
        String run = withoutSeparators(text);
        if (run.isEmpty()) {
            return "The puzzle is missing from this line.";
        }
        boolean letters = width == 0 ? hasRoomForLetters(run.length()) : width > 9;
        Matcher stray = (letters ? STRAY_IN_LARGE : STRAY_IN_SMALL).matcher(run);
        if (stray.find()) {
            return named(stray.group()) + " is not part of a puzzle. An empty cell is written . 0 _ or *.";
        }
        int cells = DIGIT_FIELD.matcher(text).find() ? text.split("[,;\t]", -1).length : run.length();
        return width > 0 ? "This row has " + cells + " cells, but needs " + width + "."
                : "Found " + run.length() + " cells together. A row has 4, 9, 16 or 25, and a puzzle 16, 81, 256 or"
                        + " 625.";
    }

    private static String named(String character) {
        return character.matches("[\\p{C}\\p{M}]") ? "U+%04X".formatted(character.codePointAt(0))
                : "'" + character + "'";
    }

    private static boolean hasRoomForLetters(int length) {
        return length >= 14 && length <= 40 || length > 200;
    }

    private static int count(String run, String symbols) {
        int count = 0;
        for (int i = 0; i < run.length(); i++) {
            count += symbols.indexOf(run.charAt(i)) >= 0 ? 1 : 0;
        }
        return count;
    }
}
