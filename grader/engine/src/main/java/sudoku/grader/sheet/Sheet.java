package sudoku.grader.sheet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.text.TerminalText;

/** A table as people really save it: as CSV or in a workbook, under a title, with empty rows. */
public record Sheet(Path file, Row header, List<Row> rows) {
    private static final int MOST_BYTES = 20_000_000;
    private static final Pattern WHITE_SPACE = Pattern.compile("[\\h\\v]+");
    /** See {@link Csv#inert}. */
    private static final Pattern APOSTROPHE_BEFORE_FORMULA = Pattern.compile("^'(?=[-+=@])");

    /** A row, with its cells as they were written. */
    public record Row(long line, List<String> cells) {
        /** The cell as it was written; empty if the row has no such column. */
        public String raw(int column) {
            return column < 0 || column >= cells.size() ? "" : cells.get(column);
        }

        /** The cell on one line, with single spaces, and with each accented letter as one character. */
        public String at(int column) {
            String composed = Normalizer.normalize(raw(column), Normalizer.Form.NFC);
            return WHITE_SPACE.matcher(composed).replaceAll(" ").strip();
        }

        /** The column of the first of the headings that this row has. Case, and _ for a space, make no difference. */
        public OptionalInt columnOf(String... headings) {
            List<String> own = new ArrayList<>();
            for (int column = 0; column < cells.size(); column++) {
                own.add(comparable(at(column)));
            }
            for (String heading : headings) {
                int column = own.indexOf(comparable(heading));
                if (column >= 0) {
                    return OptionalInt.of(column);
                }
            }
            return OptionalInt.empty();
        }

        private static String comparable(String heading) {
            return heading.toLowerCase(Locale.ROOT).replace('_', ' ');
        }

        /** Whether it has only white space. */
        public boolean isEmpty() {
            for (int column = 0; column < cells.size(); column++) {
                if (!at(column).isEmpty()) {
                    return false;
                }
            }
            return true;
        }
    }

    /**
     * One way to read a file: by one delimiter, or one sheet of a workbook.
     *
     * @param openQuote the line at which the rows end because a quotation mark is never closed, if they do
     */
    record Reading(List<Row> rows, OptionalLong openQuote) {
        Optional<Row> header(Predicate<Row> isHeader) {
            return rows.stream().filter(isHeader).findFirst();
        }
    }

    /**
     * Reads the file from its header on, which is the first row that passes the test.
     *
     * @param headerWanted the headings in words, for the error if no row passes
     */
    public static Sheet read(Path file, TextDecoder decoder, Predicate<Row> isHeader, String headerWanted) {
        Reading reading = withWidestHeader(readingsOf(file, decoder), isHeader)
                .orElseThrow(() -> new BadInputException(file + " needs a row of headings with " + headerWanted + "."));
        if (reading.openQuote().isPresent()) {
            throw new BadInputException(file + ", line " + reading.openQuote().getAsLong()
                    + ": a quotation mark is opened, and never closed.");
        }
        Row header = reading.header(isHeader).orElseThrow();
        List<Row> rows = reading.rows().stream().filter(row -> row.line() > header.line() && !row.isEmpty()).toList();
        return new Sheet(file, header, rows);
    }

    /** A sheet of these cells, whose first row has the headings. */
    public static Sheet of(Path file, List<List<String>> cells) {
        List<Row> rows = new ArrayList<>();
        for (int index = 1; index < cells.size(); index++) {
            rows.add(new Row(index + 1, cells.get(index)));
        }
        return new Sheet(file, new Row(1, cells.get(0)), List.copyOf(rows));
    }

    /** The row's cell under the first of these headings, without any apostrophe that kept it from being run. */
    public String text(Row row, String... headings) {
        OptionalInt column = header.columnOf(headings);
        if (column.isEmpty()) {
            return "";
        }
        return APOSTROPHE_BEFORE_FORMULA.matcher(row.at(column.getAsInt())).replaceFirst("");
    }

    /** Its cells, from the headings on. */
    public List<List<String>> cells() {
        List<List<String>> cells = new ArrayList<>();
        cells.add(header.cells());
        for (Row row : rows) {
            cells.add(row.cells());
        }
        return List.copyOf(cells);
    }

    /** The same sheet, with only the rows that pass the test. */
    public Sheet keeping(Predicate<Row> isKept) {
        return new Sheet(file, header, rows.stream().filter(isKept).toList());
    }

    /** The error for a row that cannot be used. */
    public BadInputException mistake(Row row, String cause) {
        return new BadInputException(TerminalText.of(file + ", line " + row.line() + ": " + cause));
    }

    private static List<Reading> readingsOf(Path file, TextDecoder decoder) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new BadInputException(file + " is larger than the limit of 20 MB.");
            }
            byte[] bytes = Files.readAllBytes(file);
            if (WorkbookRows.isWorkbook(bytes)) {
                return WorkbookRows.ofEachSheet(file, bytes);
            }
            return CsvRows.byEachDelimiter(decoder.textOf(file.toString(), bytes));
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + file, e);
        }
    }

    /** A wrong delimiter leaves the headings joined together, so the right reading is the one that has the most. */
    private static Optional<Reading> withWidestHeader(List<Reading> readings, Predicate<Row> isHeader) {
        Optional<Reading> best = Optional.empty();
        int mostHeadings = -1;
        for (Reading reading : readings) {
            Optional<Row> header = reading.header(isHeader);
            if (header.isPresent() && header.get().cells().size() > mostHeadings) {
                best = Optional.of(reading);
                mostHeadings = header.get().cells().size();
            }
        }
        return best;
    }
}
