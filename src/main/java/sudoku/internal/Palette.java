package sudoku.internal;

/** The colours of the kit's drawings. The first four follow the theme of the page that a drawing is on. */
public final class Palette {
    public static final String PAPER = "var(--sudoku-paper,#fff)";
    public static final String INK = "var(--sudoku-ink,#1b1b1b)";
    public static final String FAINT = "var(--sudoku-faint,#666)";
    /** For what a solver has filled in. */
    public static final String PLACED = "var(--sudoku-placed,#1459b8)";
    /** For what is wrong, or has been struck out. */
    public static final String ALERT = "#e0452c";
    /** For what is being worked on. */
    public static final String FOCUS = "#e69f00";
    /** A grey that shows on both light and dark paper. */
    public static final String GREY = "#888";

    private Palette() {
    }
}
