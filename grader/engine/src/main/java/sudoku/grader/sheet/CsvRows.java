package sudoku.grader.sheet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the rows of a CSV file, whose delimiter depends on the country in which it was saved. */
final class CsvRows {
    private static final String DOS_END_OF_FILE = "\\x1A";
    /** Text that is copied from a chat window has three backticks on a line before it and after it. */
    private static final String CODE_FENCES = "\\A\\s*```\\w*(?=\\R)|(?<=\\n)```\\s*\\z";
    private static final Pattern NOT_CSV = Pattern.compile(DOS_END_OF_FILE + "|" + CODE_FENCES);

    private CsvRows() {
    }

    /** The rows as commas would part them, as semicolons would, and as tabs would. */
    static List<Sheet.Reading> byEachDelimiter(String text) {
        String csv = NOT_CSV.matcher(text).replaceAll("");
        return List.of(read(csv, ','), read(csv, ';'), read(csv, '\t'));
    }

    private static Sheet.Reading read(String text, char delimiter) {
        CSVFormat format = CSVFormat.DEFAULT.builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Sheet.Row> rows = new ArrayList<>();
        long line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                rows.add(new Sheet.Row(line, record.toList()));
                line = parser.getCurrentLineNumber() + 1;
            }
            return new Sheet.Reading(rows, OptionalLong.empty());
        } catch (IOException | UncheckedIOException quoteNeverClosed) {
            return new Sheet.Reading(rows, OptionalLong.of(line));
        }
    }
}
