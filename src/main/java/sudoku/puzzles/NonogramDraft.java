package sudoku.puzzles;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import sudoku.formats.TextLines;
import sudoku.nonogram.Clue;
import sudoku.nonogram.Nonogram;

/** What has been read so far of one puzzle in a {@code .non} file. */
final class NonogramDraft {
    private static final String SEPARATORS = " \t,;:=\"";
    /** Enough for the clues of the largest puzzle, with blank lines between them. */
    private static final int MOST_LINES = 3 * Nonogram.LONGEST_LINE;

    private final TextLines text;
    private final Side rows = new Side("rows", "height");
    private final Side columns = new Side("columns", "width");
    /** Where clues go: nowhere after a key such as {@code goal}, whose lines may look like clues. */
    private Side open;
    private long firstLine;
    private long lineNumber;

    private record Written(long line, Clue clue, boolean isBlank) { }

    /** The rows, or the columns. */
    private final class Side {
        private final String key;
        private final String sizeKey;
        private final List<Written> written = new ArrayList<>();
        private long line;
        /** The line of the key that ended its clues; 0 if none has. */
        private long endLine;
        private int size;

        Side(String key, String sizeKey) {
            this.key = key;
            this.sizeKey = sizeKey;
        }

        /** Blank lines are clues only if there would be too few without them. */
        List<Clue> clues(int length) throws IOException {
            List<Written> numbers = written.stream().filter(each -> !each.isBlank()).toList();
            int used = numbers.isEmpty() ? 0 : written.indexOf(numbers.get(numbers.size() - 1)) + 1;
            if (numbers.size() != size && (used > size || written.size() < size)) {
                throw text.mistake(line, "The " + sizeKey + " is " + size + ", but the number of clues under '" + key
                        + "' is " + numbers.size() + "." + (numbers.size() > size || endLine <= line ? ""
                                : " They end at line " + endLine + ", which starts with a letter."));
            }
            List<Written> chosen = numbers.size() == size ? numbers : written.subList(0, size);
            for (Written each : chosen) {
                if (each.clue().span() > length) {
                    throw text.mistake(each.line(), "The clue " + each.clue() + " needs " + each.clue().span()
                            + " cells, but the " + key + " have only " + length + ".");
                }
            }
            return chosen.stream().map(Written::clue).toList();
        }
    }

    NonogramDraft(TextLines text) {
        this.text = text;
    }

    /** The draft of a puzzle that is written in another form, from this line on. */
    static NonogramDraft of(TextLines text, long start, int width, int height, List<ClueLine> rows,
            List<ClueLine> columns) throws IOException {
        NonogramDraft draft = new NonogramDraft(text);
        draft.add(start, "width " + width);
        draft.add(start, "height " + height);
        draft.add(start, "rows");
        for (ClueLine row : rows) {
            draft.add(row.number(), row.text());
        }
        draft.add(start, "columns");
        for (ClueLine column : columns) {
            draft.add(column.number(), column.text());
        }
        return draft;
    }

    boolean isStarted() {
        return firstLine > 0;
    }

    long firstLine() {
        return firstLine;
    }

    /** Takes the next line, which has this number in the file. */
    void add(long number, String line) throws IOException {
        lineNumber = number;
        if (line.startsWith("#")) {
            return;
        }
        StringTokenizer words = new StringTokenizer(line, SEPARATORS);
        if (!isStarted() && words.hasMoreTokens()) {
            firstLine = lineNumber;
        }
        if (!line.isEmpty() && Character.isLetter(line.charAt(0))) {
            addKey(words.nextToken().toLowerCase(Locale.ROOT), words);
        } else if (open != null) {
            boolean isBlank = !words.hasMoreTokens();
            if (open.written.size() < MOST_LINES) {
                open.written.add(new Written(lineNumber, clueOf(words), isBlank));
            } else if (!isBlank) {
                throw tooLarge();
            }
        }
    }

    Nonogram finish() throws IOException {
        for (Side side : List.of(rows, columns)) {
            if (side.size == 0 || side.line == 0) {
                throw text.mistake(firstLine, "The nonogram that starts here has no '"
                        + (side.size == 0 ? side.sizeKey : side.key) + "'.");
            }
        }
        Nonogram puzzle = new Nonogram(rows.clues(columns.size), columns.clues(rows.size));
        int inRows = puzzle.rows().stream().mapToInt(Clue::total).sum();
        int inColumns = puzzle.columns().stream().mapToInt(Clue::total).sum();
        if (inRows != inColumns) {
            throw text.mistake(Math.max(rows.line, columns.line), "The totals disagree: the rows' clues fill " + inRows
                    + " cells, and the columns' fill " + inColumns + ".");
        }
        return puzzle;
    }

    private void addKey(String key, StringTokenizer rest) throws IOException {
        if (open != null) {
            open.endLine = lineNumber;
        }
        open = null;
        for (Side side : List.of(rows, columns)) {
            if (key.equals(side.key) ? side.line > 0 : key.equals(side.sizeKey) && side.size > 0) {
                throw mistake("This is a second '" + key + "'. Put a line of ==== between two puzzles.");
            } else if (key.equals(side.key)) {
                side.line = lineNumber;
                open = side;
            } else if (key.equals(side.sizeKey)) {
                side.size = rest.hasMoreTokens() ? numberOf(rest.nextToken()) : 0;
                if (side.size == 0) {
                    throw mistake("'" + key + "' needs a number from 1 to 100.");
                }
            }
        }
    }

    private Clue clueOf(StringTokenizer words) throws IOException {
        List<Integer> runs = new ArrayList<>();
        while (words.hasMoreTokens()) {
            int run = numberOf(words.nextToken());
            if (run > 0) {
                runs.add(run);
            }
        }
        return new Clue(runs);
    }

    private int numberOf(String word) throws IOException {
        try {
            int number = Integer.parseUnsignedInt(word);
            if (number < 0 || number > Nonogram.LONGEST_LINE) {
                throw tooLarge();
            }
            return number;
        } catch (NumberFormatException e) {
            if (word.matches("\\d+")) {
                throw tooLarge();
            }
            String shown = word.length() > 20 ? word.substring(0, 20) + "…" : word;
            throw mistake(open != null && word.matches("\\d+\\p{L}")
                    ? "The run " + shown + " has a colour, and only black and white nonograms can be solved."
                    : "'" + shown + "' should be a whole number.");
        }
    }

    private IOException tooLarge() {
        return mistake("This is past the limit: a nonogram may have 100 rows and 100 columns.");
    }

    private IOException mistake(String cause) {
        return text.mistake(lineNumber, cause);
    }
}
