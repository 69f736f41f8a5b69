package sudoku.formats;

import java.util.Set;

/** The characters that cells are written with, and the sizes that they come in. */
public final class Symbols {
    static final Set<Integer> ROW_WIDTHS = Set.of(4, 9, 16, 25);
    /** A line of 16 is left out, since it may be a row. */
    static final Set<Integer> PUZZLE_LENGTHS = Set.of(81, 256, 625);
    static final int SHORTEST_WITH_LETTERS = 14;

    private static final String DIGITS = ".123456789ABCDEFGHIJKLMNOP";
    /** The space stands for a spreadsheet's empty field. */
    private static final String OUR_BLANKS = ".0_* ";
    /** These are also borders, signs and slips of the finger, so they count only where no other blank is used. */
    private static final String FOREIGN_BLANKS = "-xX";
    /** What people draw on both sides of a title's number. */
    private static final String TITLE_RULES = "=~";

    private Symbols() {
    }

    /** The symbol for a digit up to 25, or a dot for 0. */
    public static char of(int digit) {
        return DIGITS.charAt(digit);
    }

    /** The digit that a symbol stands for: 0 for an empty cell, and -1 if it is no cell. */
    public static int digitOf(int symbol) {
        if (symbol >= '0' && symbol <= '9') {
            return symbol - '0';
        }
        return OUR_BLANKS.indexOf(symbol) >= 0 || isForeignBlank(symbol) ? 0
                : DIGITS.indexOf(Character.toUpperCase(symbol));
    }

    static boolean isForeignBlank(int symbol) {
        return FOREIGN_BLANKS.indexOf(symbol) >= 0;
    }

    static boolean hasBlank(String cells) {
        return kindsIn(cells, OUR_BLANKS + FOREIGN_BLANKS) > 0;
    }

    /** Whether a foreign blank stands beside another kind of blank. */
    static boolean mixBlanks(String cells) {
        return kindsIn(cells, FOREIGN_BLANKS) > 0 && kindsIn(cells, OUR_BLANKS + FOREIGN_BLANKS) > 1;
    }

    /** How many of the cells have a digit from {@code least} to {@code most}. */
    static long count(String cells, int least, int most) {
        return cells.chars().map(Symbols::digitOf).filter(digit -> digit >= least && digit <= most).count();
    }

    /** Whether the run is cells, but for a few slips. Even a full row of 25 is a third figures, which no word is. */
    static boolean resembleCells(String run) {
        long cells = count(run, 0, run.length() < SHORTEST_WITH_LETTERS ? 9 : 25);
        return hasAnUnknownBlank(run) || run.length() > 2 && 3 * count(run, 0, 9) >= run.length()
                && run.length() - cells <= Math.max(1, run.length() / 5);
    }

    /** Givens among one other symbol, such as a question mark, must be refused and not taken for prose. */
    private static boolean hasAnUnknownBlank(String run) {
        return (ROW_WIDTHS.contains(run.length()) || PUZZLE_LENGTHS.contains(run.length())) && count(run, 1, 9) > 0
                && run.chars().filter(symbol -> digitOf(symbol) < 0).distinct().count() == 1 && !hasBlank(run)
                && kindsIn(run, TITLE_RULES) == 0;
    }

    private static int kindsIn(String cells, String symbols) {
        int kinds = 0;
        for (char symbol : symbols.toCharArray()) {
            kinds += cells.indexOf(symbol) >= 0 ? 1 : 0;
        }
        return kinds;
    }
}
