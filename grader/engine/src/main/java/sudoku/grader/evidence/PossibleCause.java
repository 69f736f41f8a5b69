package sudoku.grader.evidence;

import sudoku.grader.grade.Finding;

/**
 * Something in a submission's code that may be why it loses points, such as a cell that does not compile. If points are
 * lost, the student is told of it and the instructor gets a flag.
 */
public record PossibleCause(Finding finding, Likelihood likelihood) {
    /** How surely it is the cause. */
    public enum Likelihood {
        /** It is something to fix whenever points are lost. */
        HIGH,
        /** It is something to fix if the program gets nothing right, and otherwise worth a remark. */
        HIGH_IF_NOTHING_WORKS,
        /** It costs all the points or none, so it is of no account once the program gets anything right. */
        ALL_OR_NOTHING,
        /** It is worth only a remark. */
        LOW
    }
}
