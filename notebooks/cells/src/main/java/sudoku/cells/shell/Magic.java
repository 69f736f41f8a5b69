package sudoku.cells.shell;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.cells.code.JavaText;

/**
 * A line that is for the kernel and is no Java, such as {@code %maven}. It stands where a statement or a value could
 * start. A {@code %} anywhere else is Java's own.
 *
 * @param start where its {@code %} is in its cell
 * @param end where its line ends
 * @param assigned whether it is the value of a variable
 */
public record Magic(String name, int start, int end, boolean assigned) {
    private static final Pattern CANDIDATE = Pattern.compile("(?m)(?:^|=)[ \\t]*+(%([A-Za-z]\\w*))");

    /** The cell, with what the function gives in place of each magic. */
    public static String replaceIn(String cell, Function<Magic, String> replacement) {
        StringBuilder replaced = new StringBuilder();
        int done = 0;
        // What follows a magic is read afresh, since a path such as lib/*.jar looks like the start of a comment.
        for (Optional<Magic> next = firstIn(cell, done); next.isPresent(); next = firstIn(cell, done)) {
            replaced.append(cell, done, next.get().start()).append(replacement.apply(next.get()));
            done = next.get().end();
        }
        return replaced.append(cell, done, cell.length()).toString();
    }

    private static Optional<Magic> firstIn(String cell, int from) {
        String code = JavaText.code(cell.substring(from));
        for (Matcher found = CANDIDATE.matcher(code); found.find();) {
            String before = ";" + code.substring(0, found.start(1)).strip();
            char last = before.charAt(before.length() - 1);
            if (";{}=".indexOf(last) >= 0) {
                int start = from + found.start(1);
                return Optional.of(new Magic(found.group(2), start, (cell + "\n").indexOf('\n', start), last == '='));
            }
        }
        return Optional.empty();
    }
}
