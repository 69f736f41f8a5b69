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
    /** A percent sign and a name, at the start of a line or after an equals sign. */
    private static final Pattern CANDIDATE = Pattern.compile("(?m)(?:^|=)[ \\t]*+(?<magic>%(?<name>[A-Za-z]\\w*))");

    /** The cell, with what the function gives in place of each magic. */
    public static String replaceIn(String cell, Function<Magic, String> replacement) {
        StringBuilder replaced = new StringBuilder();
        int done = 0;
        // What follows a magic is read afresh, since a path such as lib/*.jar looks like the start of a comment.
        Optional<Magic> next = firstIn(cell, done);
        while (next.isPresent()) {
            Magic magic = next.get();
            replaced.append(cell, done, magic.start()).append(replacement.apply(magic));
            done = magic.end();
            next = firstIn(cell, done);
        }
        return replaced.append(cell, done, cell.length()).toString();
    }

    private static Optional<Magic> firstIn(String cell, int from) {
        String code = JavaText.code(cell.substring(from));
        Matcher found = CANDIDATE.matcher(code);
        while (found.find()) {
            String before = code.substring(0, found.start("magic")).strip();
            boolean assigned = before.endsWith("=");
            if (assigned || before.isEmpty() || before.endsWith(";") || before.endsWith("{") || before.endsWith("}")) {
                int start = from + found.start("magic");
                int lineEnd = (cell + "\n").indexOf('\n', start);
                return Optional.of(new Magic(found.group("name"), start, lineEnd, assigned));
            }
        }
        return Optional.empty();
    }
}
