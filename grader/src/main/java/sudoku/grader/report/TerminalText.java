package sudoku.grader.report;

import java.util.regex.Pattern;

/** Makes a student's text safe to print: on one line, with nothing that a terminal would take as a command. */
public final class TerminalText {
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]+");

    private TerminalText() {
    }

    /** The text, with a space for each run of control characters. */
    public static String of(String text) {
        return CONTROLS.matcher(text).replaceAll(" ");
    }
}
