package sudoku.grader.grade;

/**
 * A line of a score for anything but a puzzle or a task, such as style, a mark by hand, or lateness.
 *
 * @param worth the most that could be earned; 0 for an adjustment, and for lateness
 * @param hidden whether it tells of puzzles or tests that students do not have
 */
public record Credit(Reason reason, String name, double points, double worth, String detail, boolean hidden) {
    /** What a credit is for. */
    public enum Reason { WORK, METHOD, TESTS, STYLE, BY_HAND, LATENESS, ADJUSTMENT }

    /** A credit that tells of nothing hidden. */
    public Credit(Reason reason, String name, double points, double worth, String detail) {
        this(reason, name, points, worth, detail, false);
    }

    /** Whether it has all the points that it is worth. */
    public boolean isFull() {
        return points >= worth;
    }

    /** Whether it is for the code, so that every student has a credit of this name. */
    public boolean isTheGraders() {
        return reason != Reason.BY_HAND && !isOutsideTheMaximum();
    }

    /** Whether it only adds or takes points, and is no part of the maximum. */
    public boolean isOutsideTheMaximum() {
        return reason == Reason.LATENESS || isAdjustment();
    }

    /** Whether the instructor gave or took these points by hand. */
    public boolean isAdjustment() {
        return reason == Reason.ADJUSTMENT;
    }
}
