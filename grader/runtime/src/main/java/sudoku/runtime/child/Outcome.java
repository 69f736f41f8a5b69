package sudoku.runtime.child;

import java.util.Locale;

/** What became of one student's solver on one puzzle. */
public enum Outcome {
    /** It returned with the solution. */
    SOLVED,
    /** Its answer breaks no rule, but is not finished. */
    STUCK,
    /** Its answer is wrong, or is gibberish. */
    WRONG,
    /** It had not returned when its time was up. */
    TIMEOUT,
    /** It filled the heap. */
    OUT_OF_MEMORY,
    /** It threw, or ended its JVM. */
    CRASHED,
    /** The submission does not compile. */
    COMPILE_ERROR,
    /** The submission uses something that it may not. */
    FORBIDDEN,
    /** The submission has no class that can be run as a solver. */
    NO_SOLVER,
    /** An exercise of a lesson still has its {@code todo()}. */
    NOT_ATTEMPTED;

    /** Its word in the result files, such as {@code out-of-memory}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
