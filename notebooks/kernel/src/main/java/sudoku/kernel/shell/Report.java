package sudoku.kernel.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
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
    /** What JShell puts before a name of the notebook's, such as {@code REPL.$JShell$12B$}. */
    private static final Pattern WRAPPER_PREFIX = Pattern.compile("(REPL\\.)?\\$JShell\\$\\d[\\dA-Z_]*[.$]");

    /** Makes the report, without the classes that JShell puts around a snippet, which its author has never seen. */
    public Report {
        headline = withoutWrappers(headline);
        lines = lines.stream().map(Report::withoutWrappers).toList();
    }

    /** The text, with a class or a variable of the notebook called just what the notebook calls it. */
    public static String withoutWrappers(String text) {
        return WRAPPER_PREFIX.matcher(text).replaceAll("");
    }

    /** All that comes under the headline. */
    String details() {
        List<String> all = new ArrayList<>(lines);
        if (hint.isPresent()) {
            boolean breakLongWords = false;
            all.add("Hint: " + WordUtils.wrap(hint.get(), HINT_WIDTH, "\n      ", breakLongWords));
        }
        return String.join("\n", all);
    }

    @Override
    public String toString() {
        return headline + "\n" + details();
    }
}
