package sudoku.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.formats.Line.Kind;

/** Every format but XML: finds where each puzzle starts, among titles and prose. */
final class TextFormat implements Format {
    /** What stands above a grid that is not a puzzle: the player's progress in an .sdk file, or an answer in JSON. */
    private static final Pattern OTHER_GRID =
            Pattern.compile("(?i)^\\s*\\[State]\\s*$|\"(solution|solved|answer)\"\\s*:[\\s\\[]*$");
    private static final int TALLEST_GRID = 25;

    private final Lines lines;

    TextFormat(Lines lines) {
        this.lines = lines;
    }

    @Override
    public Optional<Givens> next() throws IOException {
        boolean wanted = true;
        List<Line> margin = new ArrayList<>();
        for (Line line = lines.take(); !line.is(Kind.END); line = lines.take()) {
            if (line.is(Kind.PROSE)) {
                wanted = !OTHER_GRID.matcher(line.text()).find();
            } else if (startsPuzzle(line)) {
                Givens givens = read(line, margin);
                if (wanted) {
                    return Optional.of(givens);
                }
                wanted = true;
            }
            if (!line.is(Kind.MARGIN)) {
                margin.clear();
            } else if (margin.size() < TALLEST_GRID) {
                margin.add(line);
            }
        }
        return Optional.empty();
    }

    private Givens read(Line line, List<Line> margin) throws IOException {
        return line.is(Kind.PUZZLE) || isSmallPuzzle(line)
                ? Givens.of(line.cells(), cell -> line.number(), lines.text())
                : new GridReader(lines, line, (int) margin.stream().filter(line::goesWith).count()).read();
    }

    /** A line that could be a year, a rule or the start of a sentence is a row only if more of its kind follow. */
    private boolean startsPuzzle(Line line) throws IOException {
        int width = line.width();
        if (line.is(Kind.PUZZLE) || line.is(Kind.MARGIN) || width < 4) {
            return line.is(Kind.PUZZLE);
        }
        if (line.is(Kind.RULE)) {
            return lines.rowsAhead(width).stream().filter(next -> next.is(Kind.ROW)).limit(1).anyMatch(line::goesWith);
        }
        boolean worded = width < 15 && LineSorter.WORD.matcher(line.text()).find();
        return width >= 8 && Symbols.count(line.cells(), 1, 9) >= 3 && !worded || width == 16 && isSmallPuzzle(line)
                || lines.rowsAhead(width - 1).stream().takeWhile(next -> next.width() < 3 * width)
                        .filter(next -> next.goesWith(line) || isACellOff(next, width)).count() >= width / 3;
    }

    private static boolean isACellOff(Line line, int width) {
        return line.is(Kind.ROW) && Math.abs(line.width() - width) == 1 && Symbols.hasBlank(line.cells());
    }

    /** Sixteen cells are a 4×4 puzzle or the top of a 16×16 grid, so the next rows are put to the vote. */
    private boolean isSmallPuzzle(Line row) throws IOException {
        if (row.width() != 16 || !row.is(Kind.ROW) && !row.is(Kind.RULE)) {
            return false;
        }
        List<Line> below = voteForLarge(row) < 0 ? List.of() : lines.rowsAhead(15);
        return voteForLarge(row) + below.stream().takeWhile(next -> next.width() == 16)
                .mapToInt(TextFormat::voteForLarge).sum() <= 0;
    }

    /** A digit over 4 speaks for the large grid, and a repeated digit against it. */
    private static int voteForLarge(Line row) {
        long distinct = row.cells().chars().map(Symbols::digitOf).filter(digit -> digit > 0).distinct().count();
        return Long.signum(Symbols.count(row.cells(), 5, 25) - (Symbols.count(row.cells(), 1, 25) - distinct));
    }
}
