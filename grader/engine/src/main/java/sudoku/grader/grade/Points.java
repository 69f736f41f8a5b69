package sudoku.grader.grade;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Points, as they are shown and written: to two places at most, with no needless zeros. */
public final class Points {
    private Points() {
    }

    /** Such as {@code 80} or {@code 3.33}. */
    public static String text(double points) {
        return BigDecimal.valueOf(points).setScale(2, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
    }

    /** Such as {@code 80 of 100}. */
    public static String outOf(double points, double max) {
        return text(points) + " of " + text(max);
    }

    /** The number that {@link #text} shows. */
    public static double rounded(double points) {
        return Double.parseDouble(text(points));
    }
}
