package sudoku.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.formats.Line.Kind;

/** A file's {@link Line}s, with a look ahead. Each array of a program or of JSON becomes a line of its own. */
final class Lines {
    /** Enough for the largest grid with a border and a blank line after each row. */
    private static final int FARTHEST_LOOK = 75;
    private static final Pattern PLAIN_PUZZLE = Pattern.compile("[.0-9]{81}");
    /** A spreadsheet's errors, such as #REF!, are not comments. */
    private static final Pattern COMMENT = Pattern.compile(
            "(^|(?<=[\\s,;\"]))(?!#(VALUE!|REF!|DIV/0!|NUM!|NAME\\?|NULL!|N/A))(#|//).*", Pattern.DOTALL);
    /** An array of single cells that is still open at the end of the line. */
    private static final Pattern OPEN_ARRAY = Pattern.compile("\\[(\\s*+[^\\s,\\[\\]]{1,4}+\\s*+(,|$))*+\\s*$");
    private static final Pattern ARRAY = Pattern.compile("[\\[{]([^\\[\\]{}:,]*+,[^\\[\\]{}:]*+)[]}]");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\[\\]{},;\\s]*");
    private static final int LONGEST_ARRAY = 10_000;

    private final TextLines text;
    private final List<Line> ahead = new ArrayList<>();

    Lines(TextLines text) {
        this.text = text;
    }

    TextLines text() {
        return text;
    }

    /** The line that comes after this many others. */
    Line peek(int skipped) throws IOException {
        while (ahead.size() <= skipped) {
            String line = text.next().orElse(null);
            if (line == null || line.isBlank() && !line.contains("\t\t\t")) {
                ahead.add(new Line(text.number(), line == null ? Kind.END : Kind.BLANK, "", ""));
            } else if (PLAIN_PUZZLE.matcher(line).matches()) {
                ahead.add(new Line(text.number(), Kind.PUZZLE, line, line));
            } else {
                for (String part : partsOf(COMMENT.matcher(line).replaceFirst(""))) {
                    ahead.add(new LineSorter(text, part).sort());
                }
            }
        }
        return ahead.get(skipped);
    }

    /** Up to this many of the rows that come next, passing over blank lines and borders. */
    List<Line> rowsAhead(int most) throws IOException {
        List<Line> rows = new ArrayList<>();
        for (int skipped = 0; skipped < FARTHEST_LOOK && rows.size() < most; skipped++) {
            Line line = peek(skipped);
            if (line.is(Kind.END) || line.is(Kind.PROSE) || line.is(Kind.PUZZLE)) {
                break;
            }
            if (line.width() > 0) {
                rows.add(line);
            }
        }
        return rows;
    }

    Line take() throws IOException {
        peek(0);
        return ahead.remove(0);
    }

    private List<String> partsOf(String start) throws IOException {
        String line = start;
        while (line.length() < LONGEST_ARRAY && OPEN_ARRAY.matcher(line).find()) {
            Optional<String> more = text.next();
            line += more.map(rest -> COMMENT.matcher(rest).replaceFirst("").strip()).orElse("]");
        }
        if (!line.contains("[") && !line.contains("{")) {
            return List.of(line);
        }
        return ARRAY.matcher(line).replaceAll("\n$1\n").replace("}", "}\n").lines()
                .filter(PUNCTUATION.asMatchPredicate().negate()).toList();
    }
}
