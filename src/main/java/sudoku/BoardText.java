package sudoku;

import java.util.Arrays;
import java.util.StringJoiner;

/** A board's digits, in reading order, to and from text. */
final class BoardText {
    /** One character for each digit: the empty cell, 1 to 9, then letters for 10 to 25. */
    private static final String SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
    private static final String OTHER_BLANKS = "0_*";
    private static final String BORDERS = "|+-=";

    private BoardText() {
    }

    static int[] digits(String text) {
        int[] digits = new int[text.length()];
        int count = 0;
        for (int index = 0; index < text.length(); index = text.offsetByCodePoints(index, 1)) {
            int symbol = text.codePointAt(index);
            if (!Character.isWhitespace(symbol) && BORDERS.indexOf(symbol) < 0) {
                digits[count] = digitOf(symbol);
                count++;
            }
        }
        return Arrays.copyOf(digits, count);
    }

    static String line(int[] digits) {
        StringBuilder line = new StringBuilder(digits.length);
        for (int digit : digits) {
            line.append(SYMBOLS.charAt(digit));
        }
        return line.toString();
    }

    static String grid(Geometry geometry, int[] digits) {
        int boxSize = geometry.boxSize();
        String border = ("+" + "-".repeat(2 * boxSize + 1)).repeat(boxSize) + "+";
        StringJoiner grid = new StringJoiner("\n").add(border);
        for (Unit row : geometry.units(Unit.Kind.ROW)) {
            StringBuilder line = new StringBuilder("|");
            for (Cell cell : row) {
                line.append(' ').append(SYMBOLS.charAt(digits[geometry.indexOf(cell)]));
                line.append(cell.column() % boxSize == 0 ? " |" : "");
            }
            grid.add(line);
            if (row.number() % boxSize == 0) {
                grid.add(border);
            }
        }
        return grid.toString();
    }

    private static int digitOf(int symbol) {
        int digit = OTHER_BLANKS.indexOf(symbol) >= 0 ? 0 : SYMBOLS.indexOf(Character.toUpperCase(symbol));
        if (digit < 0) {
            throw new IllegalArgumentException(
                    "'" + Character.toString(symbol) + "' is neither a digit nor the '.' of an empty cell.");
        }
        return digit;
    }
}
