package sudoku.puzzles;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sudoku.formats.TextLines;

/** The forms of file that list one nonogram's rows and then its columns. Only the file's name tells them apart. */
enum ClueLists {
    /** The width and the height come first. */
    NIN,
    /** The height and the width come first, and a line of {@code #} follows the rows. */
    MK,
    /** The height and the width come first, and a blank line follows the rows. */
    CWD,
    /** No size is given. A line that starts with a colon comes before each list, and may come after the last. */
    G;

    private static final int MOST_LINES = 10_000;

    /** The form that a file of this name has, if it is one of these. */
    static Optional<ClueLists> of(String name) {
        return List.of(values()).stream().filter(form -> name.toUpperCase(Locale.ROOT).endsWith("." + form))
                .findFirst();
    }

    /** The puzzle in the rest of the text; nothing if that is blank. */
    Optional<NonogramDraft> read(TextLines text) throws IOException {
        List<ClueLine> lines = new ArrayList<>();
        for (Optional<String> line = text.next(); line.isPresent(); line = text.next()) {
            if (lines.size() == MOST_LINES) {
                throw text.mistake(text.number(), "This file is too long for a nonogram.");
            }
            lines.add(new ClueLine(text.number(), line.get().strip()));
        }
        if (lines.stream().allMatch(ClueLine::isBlank)) {
            return Optional.empty();
        }
        return Optional.of(this == G ? betweenColons(text, lines) : afterTheSize(text, lines));
    }

    private NonogramDraft afterTheSize(TextLines text, List<ClueLine> lines) throws IOException {
        List<String> size = new ArrayList<>();
        int next = 0;
        while (size.size() < 2 && next < lines.size()) {
            String line = lines.get(next++).text();
            if (!line.isEmpty() && !line.startsWith("#")) {
                size.addAll(List.of(line.split("[\\s,]+")));
            }
        }
        if (size.size() != 2 || !size.stream().allMatch(number -> number.matches("\\d{1,9}"))) {
            throw text.mistake(next, "A ." + name().toLowerCase(Locale.ROOT) + " file starts with the nonogram's "
                    + (this == NIN ? "width and height." : "height and width."));
        }
        int width = Integer.parseInt(size.get(this == NIN ? 0 : 1));
        int height = Integer.parseInt(size.get(this == NIN ? 1 : 0));

        List<ClueLine> clues = lines.stream().skip(next).filter(line -> !line.text().startsWith("#")).toList();
        return withSize(text, next, width, height, clues);
    }

    private NonogramDraft withSize(TextLines text, int start, int width, int height, List<ClueLine> clues)
            throws IOException {
        List<ClueLine> written = clues.stream().filter(line -> !line.isBlank()).toList();
        // Blank lines are clues only if there would be too few without them.
        boolean hasBlankClues = written.size() < width + height;
        List<ClueLine> all = hasBlankClues ? clues : written;
        int endOfRows = Math.min(height, all.size());
        int startOfColumns = endOfRows;
        if (this == CWD && endOfRows < all.size() && all.get(endOfRows).isBlank()) {
            startOfColumns++;
        }
        return NonogramDraft.of(text, start, width, height, all.subList(0, endOfRows),
                all.subList(startOfColumns, all.size()));
    }

    private static NonogramDraft betweenColons(TextLines text, List<ClueLine> lines) throws IOException {
        List<List<ClueLine>> lists = new ArrayList<>();
        for (ClueLine line : lines) {
            if (line.text().startsWith(":")) {
                lists.add(new ArrayList<>());
            } else if (!lists.isEmpty()) {
                lists.get(lists.size() - 1).add(line);
            }
        }
        if (lists.size() < 2) {
            throw text.mistake(1, "A .g file has a line that starts with ':' above its rows, and above its columns.");
        }
        List<ClueLine> rows = lists.get(0);
        List<ClueLine> columns = lists.get(1);
        while (lists.size() == 2 && !columns.isEmpty() && columns.get(columns.size() - 1).isBlank()) {
            columns.remove(columns.size() - 1);
        }
        // A letter after a run is its colour, and a black and white puzzle may name its one colour.
        long colours = lists.stream().limit(2).flatMap(List::stream).flatMapToInt(line -> line.text().chars())
                .filter(Character::isLetter).distinct().count();
        if (colours == 1) {
            rows.replaceAll(ClueLists::withoutColours);
            columns.replaceAll(ClueLists::withoutColours);
        }
        return NonogramDraft.of(text, 1, columns.size(), rows.size(), rows, columns);
    }

    private static ClueLine withoutColours(ClueLine line) {
        return new ClueLine(line.number(), line.text().replaceAll("(?<=\\d)\\p{L}", ""));
    }
}
