package sudoku.classroom.marking;

import java.util.OptionalDouble;
import sudoku.classroom.roster.Numbers;
import sudoku.grader.grade.Points;

/**
 * Points that the instructor adds or takes away, or an excusal.
 *
 * @param points absent if the student is excused
 * @param reason what the student is told
 */
public record Adjustment(OptionalDouble points, String reason) {
    /** The sheet with no adjustment in it. */
    public static final String BLANK_SHEET = "student,points,reason\n";

    static Adjustment in(KnownStudents.StudentRow row) {
        String written = row.text("points");
        if (row.text("reason").isEmpty()) {
            throw row.mistake("an adjustment needs a reason, which the student will see.");
        }
        OptionalDouble points = Numbers.parse(written);
        if (points.isEmpty() && !written.equalsIgnoreCase("excused")) {
            throw row.mistake("'" + written + "' is not a number of points, such as 5 or -2.5, nor 'excused'.");
        }
        return new Adjustment(points, row.text("reason"));
    }

    /** Whether it excuses the student, instead of changing their points. */
    public boolean isExcusal() {
        return points.isEmpty();
    }

    /** The words by which the record knows it. */
    public String entry() {
        String what = isExcusal() ? "the excusal" : "the adjustment of " + Points.text(points.getAsDouble());
        return what + " (" + reason + ")";
    }
}
