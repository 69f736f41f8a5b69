package sudoku.kernel.check;

import java.util.List;
import sudoku.draw.Picture;

/**
 * What a check tells the student.
 *
 * @param lines what to read after the headline
 * @param printed what their code printed during the call that failed
 */
public record CheckResult(Status status, String headline, List<Line> lines, List<Picture> pictures, String printed) {
    /** Not attempted is not the same as wrong. */
    public enum Status { NOT_ATTEMPTED, PASSED, FAILED }

    /** A labelled remark, such as "Hint" and the hint. */
    public record Line(String label, String text) { }

    public CheckResult {
        lines = List.copyOf(lines);
        pictures = List.copyOf(pictures);
    }
}
