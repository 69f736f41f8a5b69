package sudoku.runtime.child;

import java.util.ConcurrentModificationException;
import java.util.Optional;

/** The ways in which a beginner's code most often ends too soon. The kernel and the grader give the same advice. */
public enum CommonCrash {
    OFF_THE_EDGE("An array of length n runs from 0 to n - 1."),
    CHANGES_WHILE_LOOPING("Loop over a copy, or use removeIf."),
    ENDLESS_RECURSION("Check that it has a case in which it stops, and that each call gets closer to that case."),
    OUT_OF_MEMORY("Look for a loop that adds to a list or a map without end."),
    EXITS("Whoever called your code has more to do. Return from each method instead.");

    private final String advice;

    CommonCrash(String advice) {
        this.advice = advice;
    }

    /** The one that most often makes code throw this, if any does. */
    public static Optional<CommonCrash> behind(Fault fault) {
        if (fault.isStackOverflow()) {
            return Optional.of(ENDLESS_RECURSION);
        } else if (fault.is(OutOfMemoryError.class)) {
            return Optional.of(OUT_OF_MEMORY);
        } else if (fault.is(ConcurrentModificationException.class)) {
            return Optional.of(CHANGES_WHILE_LOOPING);
        } else if (fault.is(ArrayIndexOutOfBoundsException.class)) {
            return Optional.of(OFF_THE_EDGE);
        }
        return Optional.empty();
    }

    /** What to do about it. */
    public String advice() {
        return advice;
    }
}
