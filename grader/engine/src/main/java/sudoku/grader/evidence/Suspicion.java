package sudoku.grader.evidence;

import sudoku.grader.grade.Finding;

/** Something in a submission that may explain any points that it loses. */
public record Suspicion(Finding finding, Strength strength) {
    /** How surely it is the cause. */
    public enum Strength {
        /** It is something to fix whenever points are lost. */
        STRONG,
        /** It is something to fix if the program gets nothing right, and otherwise worth a remark. */
        IF_NOTHING_WORKS,
        /** It costs all the points or none, so it is of no account once the program gets anything right. */
        ALL_OR_NOTHING,
        /** It is worth only a remark. */
        WEAK
    }
}
