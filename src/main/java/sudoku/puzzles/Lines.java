package sudoku.puzzles;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A file's {@link Line}s, with a look ahead. */
final class Lines {
    /** Enough for the largest grid with a border and a blank line after each row. */
    private static final int FARTHEST_LOOK = 75;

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
            ahead.add(text.next().map(line -> LineSorter.sort(text.number(), line))
                    .orElseGet(() -> new Line(text.number(), Line.Kind.END, "", "")));
        }
        return ahead.get(skipped);
    }

    /** Up to this many of the next lines, passing over blank ones and borders. */
    List<Line> peekPastBorders(int count) throws IOException {
        List<Line> found = new ArrayList<>();
        for (int skipped = 0; skipped < FARTHEST_LOOK && found.size() < count; skipped++) {
            Line line = peek(skipped);
            if (line.kind() != Line.Kind.BLANK && line.kind() != Line.Kind.BORDER) {
                found.add(line);
            }
        }
        return found;
    }

    Line take() throws IOException {
        peek(0);
        return ahead.remove(0);
    }
}
