package sudoku.nonogram.solvers;

/** What it takes to finish a nonogram. Each is enough for the puzzles of those before it. */
public enum Needs {
    /** {@link LineRule#OVERLAP} finishes it. */
    OVERLAP,
    /** {@link LineRule#COMPLETE} finishes it, and overlap does not. */
    LINE_LOGIC,
    /** No rule on one line finishes it, so a mark must be assumed. */
    SEARCH
}
