package sudoku.runtime.check;

import java.util.List;
import sudoku.runtime.child.Attempt;

/**
 * What a lesson's check says, as the text of an answer.
 *
 * @param text the case that fails or that was being tried, what was expected, and what the code did
 * @param svg a drawing of that case; empty if it has none
 * @param grid the same as text
 */
public record CheckReport(Standing standing, String text, String hint, String svg, String grid) {
    /** The report of a check that has not come to its first case. */
    public static final CheckReport NONE = new CheckReport(Standing.FAILED, "", "", "", "");

    private static final String SEPARATOR = "\0";

    /** Not attempted is not the same as wrong. */
    public enum Standing { NOT_ATTEMPTED, PASSED, FAILED }

    /** The report in an attempt's answer. */
    public static CheckReport in(Attempt attempt) {
        String[] parts = attempt.answer().split(SEPARATOR, -1);
        if (parts.length == 1) {
            return NONE;
        }
        return new CheckReport(Standing.values()[Integer.parseInt(parts[0])], parts[1], parts[2], parts[3], parts[4]);
    }

    /** The report as an answer. What a student's code returned is in it, and may hold any character. */
    public String toAnswer() {
        return String.join(SEPARATOR, List.of(Integer.toString(standing.ordinal()), text, hint, svg, grid).stream()
                .map(part -> part.replace(SEPARATOR, " ")).toList());
    }
}
