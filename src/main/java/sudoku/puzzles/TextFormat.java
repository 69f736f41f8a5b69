package sudoku.puzzles;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.puzzles.Line.Kind;

/** Every format but XML: finds where each puzzle starts, among titles and prose. */
final class TextFormat implements PuzzleReader.Format {
    private final Lines lines;

    TextFormat(Lines lines) {
        this.lines = lines;
    }

    @Override
    public Optional<Puzzle> next() throws IOException {
        Optional<Line> prose = Optional.empty();
        int emptyRows = 0;
        for (Line line = lines.take(); line.kind() != Kind.END; line = lines.take()) {
            if (line.kind() == Kind.DAMAGED) {
                throw damaged(line);
            }
            if (line.isRow() && !isTitle(line) || line.kind() == Kind.PUZZLE) {
                Puzzle puzzle = line.kind() == Kind.PUZZLE || isSmallPuzzle(line)
                        ? lines.text().puzzle(line.number(), line.cells().replace(' ', '.'))
                        : new GridReader(lines, line, prose, emptyRows).read();
                // An .sdk file repeats its puzzle, with the player's progress, under this heading.
                if (prose.filter(heading -> heading.text().strip().equals("[State]")).isEmpty()) {
                    return Optional.of(puzzle);
                }
            }
            emptyRows = line.isEmptySheetRow() ? emptyRows + 1 : 0;
            prose = line.kind() == Kind.PROSE || line.isRow() ? Optional.of(line) : prose;
        }
        return Optional.empty();
    }

    private PuzzleFormatException damaged(Line line) throws IOException {
        int width = following().filter(next -> next.kind() == Kind.ROW).map(Line::width).orElse(0);
        boolean firstRow = width != 16 && Symbols.resembleRow(line.text(), width);
        return lines.text().mistake(line.number(), Symbols.fault(line.text(), firstRow ? width : 0));
    }

    /** Whether a row is a year, a rule of stars or the start of a sentence: what follows it is not the same kind. */
    private boolean isTitle(Line row) throws IOException {
        String cells = row.cells();
        boolean rule = row.isRule();
        boolean sentence = row.kind() == Kind.ROW && row.width() <= 9 && row.text().matches(".*\\p{L}.*");
        if (!rule && !sentence && !cells.matches("\\d{4}|\\.{4}")) {
            return false;
        }
        return following().filter(next -> next.isRowLike(row) && (!rule || next.cells().indexOf(cells.charAt(0)) >= 0))
                .isEmpty();
    }

    /**
     * Sixteen cells are a 4×4 puzzle or the top of a 16×16 grid. A digit over 4 speaks for the grid, and a repeated
     * digit against it, so the next rows are put to the vote.
     */
    private boolean isSmallPuzzle(Line row) throws IOException {
        if (row.width() != 16) {
            return false;
        }
        int votes = voteForLarge(row);
        if (votes >= 0) {
            List<Line> below = lines.peekPastBorders(15);
            votes += below.stream().takeWhile(next -> next.isRowLike(row)).mapToInt(TextFormat::voteForLarge).sum();
        }
        String[] groups = Symbols.GAPS.split(row.text().strip());
        boolean uneven = row.kind() == Kind.ROW && groups.length == 2 && groups[0].length() == 15;
        if (votes <= 0 && uneven) {
            throw lines.text().mistake(row.number(), Symbols.fault(groups[0], 0));
        }
        return votes <= 0;
    }

    private static int voteForLarge(Line row) {
        int[] digits = row.cells().chars().map(Symbols::digitOf).filter(digit -> digit > 0).toArray();
        long large = IntStream.of(digits).filter(digit -> digit > 4).count();
        return Long.signum(large - (digits.length - IntStream.of(digits).distinct().count()));
    }

    private Optional<Line> following() throws IOException {
        return lines.peekPastBorders(1).stream().findFirst();
    }
}
