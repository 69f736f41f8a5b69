package sudoku.grader.compile;

/** Why a submission cannot be run. */
public record Rejection(Cause cause, Remark remark) implements Compilation {
    /** The kinds of reason. */
    public enum Cause { COMPILE_ERROR, FORBIDDEN, NO_SOLVER }
}
