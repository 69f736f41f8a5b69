package sudoku.kernel.shell;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/**
 * Something to tell the author of a cell.
 *
 * @param lines where it happened, with the code
 * @param hint what to do about it
 */
public record Report(String headline, List<String> lines, Optional<String> hint) {
    /** JupyterLab would break a longer line in the middle of a word, on a laptop's screen. */
    private static final int HINT_WIDTH = 62;
    private static final Pattern WRAPPER = Pattern.compile("(REPL\\.)?\\$JShell\\$\\d[\\dA-Z_]*[.$]");

    /** Makes the report, without the classes that JShell puts around a snippet, which its author has never seen. */
    public Report {
        headline = withoutWrappers(headline);
        lines = lines.stream().map(Report::withoutWrappers).toList();
    }

    /** The text, with a class or a variable of the notebook called just what the notebook calls it. */
    public static String withoutWrappers(String text) {
        return WRAPPER.matcher(text).replaceAll("");
    }

    /** The lines that show a place, with a mark under it. */
    static List<String> pointingAt(Place place, CellRun running) {
        return List.of("  at " + place.seenFrom(running) + ":", "      " + place.code(), "      " + place.pointer());
    }

    String details() {
        return Stream.concat(lines.stream(), hint.stream()
                        .map(advice -> "Hint: " + WordUtils.wrap(advice, HINT_WIDTH, "\n      ", false)))
                .collect(Collectors.joining("\n"));
    }

    @Override
    public String toString() {
        return headline + "\n" + details();
    }
}
