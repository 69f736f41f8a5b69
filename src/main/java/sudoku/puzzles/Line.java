package sudoku.puzzles;

/**
 * A line of a puzzle file, and what it seems to be when seen alone.
 *
 * @param text the line, less any comment; of a damaged line, the damaged part
 * @param cells for a puzzle or a row, a character for each cell; a spreadsheet's empty cell is a space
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
        /** A row of a grid. One of 16 cells may turn out to be a 4×4 puzzle. */
        ROW,
        /** A row of a spreadsheet. It may be wider than its grid, and it may be empty. */
        SHEET_ROW,
        /** Too like a puzzle or a row to be skipped, yet neither. */
        DAMAGED
    }

    boolean isRow() {
        return kind == Kind.ROW || kind == Kind.SHEET_ROW && !cells.isBlank();
    }

    boolean isEmptySheetRow() {
        return kind == Kind.SHEET_ROW && cells.isBlank();
    }

    /** Whether it is all stars or all underscores, and so may be for show. */
    boolean isRule() {
        return cells.matches("\\*+|_+");
    }

    boolean isRowLike(Line other) {
        return isRow() && width() == other.width();
    }

    int width() {
        return cells.length();
    }
}
