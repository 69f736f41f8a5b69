package sudoku.grader.evidence;

import sudoku.grader.grade.Finding;

/** Something in a submission that may explain any points that it loses. */
public record Suspicion(Finding finding, Strength strength) {
    /** How surely it is the cause. */
    public enum Strength {
        /** It is something to fix whenever points are lost. */
        STRONG,
        /** It would explain a program that gets nothing right. */
        IF_NOTHING_WORKS,
        /** It is worth only a remark. */
        WEAK
    }
}
