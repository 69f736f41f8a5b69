package sudoku.grader.gradebook;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.text.TerminalText;

/** A CSV file as spreadsheets really save it: in any encoding, with any delimiter, under a title, with empty rows. */
record Sheet(Path file, Row header, List<Row> rows) {
    private static final int MOST_BYTES = 20_000_000;

    /** A row that is not empty, with its cells as they were written. */
    record Row(long line, List<String> cells) {
        /** The cell, tidied; empty if the row stops short of it. */
        String at(int column) {
            return column < 0 || column >= cells.size() ? ""
                    : Normalizer.normalize(cells.get(column), Normalizer.Form.NFC).replaceAll("[\\h\\v]+", " ").strip();
        }

        /** The first of the headings that this row has. Case, and _ for a space, make no difference. */
        OptionalInt columnOf(String... headings) {
            List<String> own = IntStream.range(0, cells.size())
                    .mapToObj(column -> at(column).toLowerCase(Locale.ROOT).replace('_', ' ')).toList();
            return Stream.of(headings).mapToInt(own::indexOf).filter(column -> column >= 0).findFirst();
        }
    }

    /** Reads the file from its header on, which is the first row that passes the test. */
    static Sheet read(Path file, TextDecoder decoder, Predicate<Row> isHeader, String headerWanted) {
        String text = textOf(file, decoder);
        // The right delimiter is the one that finds the header, and splits it into the most.
        return Stream.of(',', ';', '\t').flatMap(delimiter -> {
            List<Row> rows = rowsOf(text, delimiter, file);
            return rows.stream().filter(isHeader).limit(1)
                    .map(header -> new Sheet(file, header, rows.subList(rows.indexOf(header) + 1, rows.size())));
        }).max(Comparator.comparingInt(sheet -> sheet.header().cells().size()))
                .orElseThrow(() -> new BadInputException(file + " needs a row of headings with " + headerWanted + "."));
    }

    /** The row's cell under this heading, without the apostrophe that keeps a spreadsheet from running it. */
    String text(Row row, String heading) {
        return row.at(header.columnOf(heading).orElse(-1)).replaceFirst("^'(?=[-+=@])", "");
    }

    /** A sheet of these cells, whose first row has the headings. */
    static Sheet of(Path file, List<List<String>> cells) {
        List<Row> rows =
                IntStream.range(0, cells.size()).mapToObj(index -> new Row(index + 1, cells.get(index))).toList();
        return new Sheet(file, rows.get(0), rows.subList(1, rows.size()));
    }

    BadInputException mistake(Row row, String cause) {
        return new BadInputException(TerminalText.of(file + ", line " + row.line() + ": " + cause));
    }

    private static String textOf(Path file, TextDecoder decoder) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new BadInputException(file + " is larger than the limit of 20 MB.");
            }
            byte[] bytes = Files.readAllBytes(file);
            if (ZipArchiveInputStream.matches(bytes, bytes.length)) {
                throw new BadInputException(file + " is a workbook. Save it as CSV.");
            }
            // DOS ends a file with the first, and a chat window wraps one in the second.
            return decoder.textOf(file.toString(), bytes).replaceAll("\\x1A|(?m)^```\\w*$", "");
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + file, e);
        }
    }

    private static List<Row> rowsOf(String text, char delimiter, Path file) {
        CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter(delimiter).setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true).setTrailingData(true).get();
        List<Row> rows = new ArrayList<>();
        long line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                Row row = new Row(line, record.toList());
                if (IntStream.range(0, record.size()).anyMatch(column -> !row.at(column).isEmpty())) {
                    rows.add(row);
                }
                line = parser.getCurrentLineNumber() + 1;
            }
            return rows;
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(file + ", line " + line + ": a quotation mark is opened, and never closed.");
        }
    }
}
