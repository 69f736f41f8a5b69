package sudoku.grader.results;

import java.util.Locale;

/** The language of the summary table. */
public enum Language {
    /** English. */
    EN,
    /** The report's own Japanese. */
    JA;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
