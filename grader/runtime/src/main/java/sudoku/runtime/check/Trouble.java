package sudoku.runtime.check;

import java.util.Optional;

/**
 * Why a student's code did not return.
 *
 * @param what a sentence on what happened
 * @param line the notebook's line at which it happened, with its code
 * @param advice a sentence or two on what to do
 */
public record Trouble(String what, Optional<String> line, String advice) {
    /** The code still has its {@code todo()}. */
    public static final Trouble NOT_ATTEMPTED = new Trouble("Not attempted yet.", Optional.empty(),
            "Replace todo() with your code, run that cell, and then run this one again.");

    /** The advice on an endless loop, where the check has none of its own. */
    public static final String ON_AN_ENDLESS_LOOP =
            "Look for a loop that cannot end: what must change for it to stop?";

    /** What happened, where, and what to do, as sentences. */
    public String inWords() {
        if (line.isPresent()) {
            return what + " (At " + line.get() + ") " + advice;
        }
        return what + " " + advice;
    }
}
