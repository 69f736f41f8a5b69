package sudoku.formats;

/**
 * A line of a puzzle file, and what it seems to be when seen alone.
 *
 * @param cells a character for each cell that it offers, not yet checked; a spreadsheet's empty field is a space
 */
record Line(long number, Kind kind, String text, String cells) {
    enum Kind {
        /** Past the last line. */
        END,
        BLANK,
        /** A border or a comment: something that may stand within a grid. */
        BORDER,
        PROSE,
        /** A whole puzzle. */
        PUZZLE,
        /** Any other number of cells. It may turn out to be a title, a 4×4 puzzle or a mistake. */
        ROW,
        /** All stars, underscores or dashes: an empty row in a grid that has such blanks, and otherwise a border. */
        RULE,
        /** A spreadsheet's empty row, which may be within a grid or around it. */
        MARGIN
    }

    boolean is(Kind other) {
        return kind == other;
    }

    /** Whether it can be a row of the same grid as that row. */
    boolean goesWith(Line row) {
        return width() == row.width() && (kind != Kind.RULE || row.cells.contains(cells.substring(0, 1))
                || !Symbols.hasBlank(row.cells) && !cells.contains("-"));
    }

    int width() {
        return cells.length();
    }
}
