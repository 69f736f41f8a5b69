package sudoku.runtime.check;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import sudoku.draw.Gallery;
import sudoku.draw.Picture;
import sudoku.runtime.child.Attempt;

/**
 * What a lesson's check says, in the form in which the child sends it to the grader.
 *
 * @param text the case that fails or that was being tried, what was expected, and what the code did
 * @param svg a drawing of that case; empty if it has none
 * @param grid the same as text
 */
public record CheckReport(Standing standing, String text, String hint, String svg, String grid) {
    /** The report of a check that has not come to its first case. */
    public static final CheckReport NONE = new CheckReport(Standing.FAILED, "", "", "", "");

    private static final String SEPARATOR = "\0";
    private static final String NO_HINT = "";

    /** How a check came out. Not attempted is not the same as wrong. */
    public enum Standing { NOT_ATTEMPTED, PASSED, FAILED }

    /** The report in an attempt's answer. */
    public static CheckReport in(Attempt attempt) {
        String[] parts = attempt.answer().split(SEPARATOR, -1);
        if (parts.length == 1) {
            return NONE;
        }
        Standing standing = Standing.values()[Integer.parseInt(parts[0])];
        return new CheckReport(standing, parts[1], parts[2], parts[3], parts[4]);
    }

    /** The report of a check that has come to its end. */
    static CheckReport of(CheckResult result) {
        StringJoiner text = new StringJoiner(" ");
        StringBuilder hint = new StringBuilder();
        for (CheckResult.Line line : result.lines()) {
            if (line.label().equals(CheckResult.HINT)) {
                hint.append(line.text());
            } else {
                text.add(line.label() + ": " + withFullStop(line.text()));
            }
        }
        List<Picture> pictures = new ArrayList<>(result.pictures());
        pictures.addAll(result.comparison());
        return of(result.standing(), text.toString(), hint.toString(), pictures);
    }

    /** The report of a check that crashed or was stopped. It has only the case that it had come to. */
    static CheckReport cutShortAt(Probe probe) {
        String text = "Call: " + probe.call() + ". Expected: " + probe.expected() + ".";
        return of(Standing.FAILED, text, NO_HINT, probe.given().get());
    }

    static CheckReport of(Standing standing, String text, String hint, List<Picture> pictures) {
        // Each board is a drawing of its own, so that a narrow page can put one under another.
        StringBuilder drawings = new StringBuilder();
        for (Picture picture : pictures) {
            drawings.append(picture.toSvg());
        }
        String grid = pictures.isEmpty() ? "" : new Gallery(pictures).toText();
        return new CheckReport(standing, text, hint, drawings.toString(), grid);
    }

    /** The report as an answer. What a student's code returned is in it, and may hold any character. */
    public String toAnswer() {
        StringJoiner answer = new StringJoiner(SEPARATOR);
        answer.add(Integer.toString(standing.ordinal()));
        for (String part : List.of(text, hint, svg, grid)) {
            answer.add(part.replace(SEPARATOR, " "));
        }
        return answer.toString();
    }

    private static String withFullStop(String text) {
        return text.endsWith(".") ? text : text + ".";
    }
}
