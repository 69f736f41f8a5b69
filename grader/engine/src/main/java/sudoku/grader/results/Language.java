package sudoku.grader.results;

import java.util.Locale;

/** The language of the summary table. */
public enum Language {
    /** English. */
    EN,
    /** The report's own Japanese. */
    JA;

    /** Whichever of the two is in this language. */
    public String choose(String english, String japanese) {
        return this == EN ? english : japanese;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
