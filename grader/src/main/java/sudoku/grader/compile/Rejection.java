package sudoku.grader.compile;

/**
 * Why a submission cannot be run.
 *
 * @param explanation for the student, with the line where there is one
 */
public record Rejection(Cause cause, String explanation) implements Compilation {
    /** The kinds of reason. */
    public enum Cause { COMPILE_ERROR, FORBIDDEN, NO_SOLVER }
}
