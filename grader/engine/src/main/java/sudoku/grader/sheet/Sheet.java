package sudoku.grader.sheet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.text.TerminalText;

/** A table as people really save it: as CSV or in a workbook, under a title, with empty rows. */
public record Sheet(Path file, Row header, List<Row> rows) {
    private static final int MOST_BYTES = 20_000_000;

    /** A row, with its cells as they were written. */
    public record Row(long line, List<String> cells) {
        /** The cell as it was written; empty if the row stops short of it. */
        public String raw(int column) {
            return column < 0 || column >= cells.size() ? "" : cells.get(column);
        }

        /** The cell, tidied. */
        public String at(int column) {
            return Normalizer.normalize(raw(column), Normalizer.Form.NFC).replaceAll("[\\h\\v]+", " ").strip();
        }

        /** The first of the headings that this row has. Case, and _ for a space, make no difference. */
        public OptionalInt columnOf(String... headings) {
            List<String> own = IntStream.range(0, cells.size())
                    .mapToObj(column -> at(column).toLowerCase(Locale.ROOT).replace('_', ' ')).toList();
            return Stream.of(headings).mapToInt(own::indexOf).filter(column -> column >= 0).findFirst();
        }

        /** Whether it has only white space. */
        public boolean isEmpty() {
            return IntStream.range(0, cells.size()).allMatch(column -> at(column).isEmpty());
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

    /** Reads the file from its header on, which is the first row that passes the test. */
    public static Sheet read(Path file, TextDecoder decoder, Predicate<Row> isHeader, String headerWanted) {
        // The right reading is the one with the widest header.
        Reading reading = readingsOf(file, decoder).stream().filter(each -> each.header(isHeader).isPresent())
                .max(Comparator.comparingInt(each -> each.header(isHeader).orElseThrow().cells().size()))
                .orElseThrow(() -> new BadInputException(file + " needs a row of headings with " + headerWanted + "."));
        reading.openQuote().ifPresent(line -> {
            throw new BadInputException(file + ", line " + line + ": a quotation mark is opened, and never closed.");
        });
        Row header = reading.header(isHeader).orElseThrow();
        return new Sheet(file, header,
                reading.rows().stream().filter(row -> row.line() > header.line() && !row.isEmpty()).toList());
    }

    /** The row's cell under the first of these headings, without any apostrophe that kept it from being run. */
    public String text(Row row, String... headings) {
        return row.at(header.columnOf(headings).orElse(-1)).replaceFirst("^'(?=[-+=@])", "");
    }

    /** A sheet of these cells, whose first row has the headings. */
    public static Sheet of(Path file, List<List<String>> cells) {
        List<Row> rows =
                IntStream.range(0, cells.size()).mapToObj(index -> new Row(index + 1, cells.get(index))).toList();
        return new Sheet(file, rows.get(0), rows.subList(1, rows.size()));
    }

    /** Its cells, from the headings on. */
    public List<List<String>> cells() {
        return Stream.concat(Stream.of(header), rows.stream()).map(Row::cells).toList();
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
            return WorkbookRows.isWorkbook(bytes) ? WorkbookRows.ofEachSheet(file, bytes)
                    : CsvRows.byEachDelimiter(decoder.textOf(file.toString(), bytes));
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + file, e);
        }
    }
}
