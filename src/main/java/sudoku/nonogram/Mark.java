package sudoku.nonogram;

/** What is known of a cell. */
public enum Mark {
    /** Nothing yet, written {@code ?}. */
    UNKNOWN,
    /** It is part of the picture, written {@code #}. */
    FILLED,
    /** It is not part of the picture, written {@code .} and drawn as a cross. */
    EMPTY;

    private static final String SYMBOLS = "?#.";

    static Mark of(char symbol) {
        if (SYMBOLS.indexOf(symbol) < 0) {
            throw new IllegalArgumentException(
                    "'" + symbol + "' is no mark. Write # for filled, . for empty and ? for unknown.");
        }
        return values()[SYMBOLS.indexOf(symbol)];
    }

    char symbol() {
        return SYMBOLS.charAt(ordinal());
    }
}
