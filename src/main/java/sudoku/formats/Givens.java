package sudoku.formats;

import java.io.IOException;
import java.util.function.IntToLongFunction;
import java.util.regex.Pattern;

/**
 * A puzzle that starts on a line of a file.
 *
 * @param cells a character for each cell, with a dot for an empty one
 */
public record Givens(long line, String cells) {
    private static final Pattern BOTH_CASES = Pattern.compile("^(?=.*[a-p])(?=.*[A-P])");

    /** Checks the cells as they were written. {@code lineOf} gives the line that a cell is on. */
    static Givens of(String written, IntToLongFunction lineOf, TextLines text) throws IOException {
        int size = (int) Math.sqrt(written.length());
        if (size > 9 && written.contains("0") && written.contains(".")) {
            throw text.mistake(lineOf.applyAsLong(0), "The puzzle has both 0 and '.', so its digits seem to start at"
                    + " 0. Write them as 1 to 9 and then A, B and so on.");
        }
        if (size > 9 && BOTH_CASES.matcher(written).find()) {
            throw text.mistake(lineOf.applyAsLong(0), "The puzzle has both small and capital letters. Is one a slip?");
        }
        char[] cells = written.toCharArray();
        boolean mixed = Symbols.mixBlanks(written);
        for (int cell = 0; cell < cells.length; cell++) {
            int digit = Symbols.digitOf(cells[cell]);
            if (digit < 0 || digit > size || mixed && Symbols.isForeignBlank(cells[cell])) {
                throw text.mistake(lineOf.applyAsLong(cell), fault(cells[cell], cell, size));
            }
            cells[cell] = Symbols.of(digit);
        }
        return new Givens(lineOf.applyAsLong(0), new String(cells));
    }

    private static String fault(char symbol, int cell, int size) {
        if (Symbols.isForeignBlank(symbol)) {
            return "'" + symbol + "' is an empty cell only in a puzzle that writes every empty cell that way.";
        }
        if (Symbols.digitOf(symbol) > 0 && (size > 9 || Character.isDigit(symbol))) {
            return "r" + (cell / size + 1) + "c" + (cell % size + 1) + " cannot hold " + symbol + ": the grid has "
                    + size + " rows, so its digits end at " + Symbols.of(size) + ".";
        }
        boolean unseen = String.valueOf(symbol).matches("[\\p{C}\\p{M}]");
        return (unseen ? "U+%04X".formatted((int) symbol) : "'" + symbol + "'")
                + " is not part of a puzzle. An empty cell is written . 0 _ * - or x.";
    }
}
