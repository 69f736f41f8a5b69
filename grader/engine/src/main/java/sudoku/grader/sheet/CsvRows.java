package sudoku.grader.sheet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The rows of a CSV file. */
final class CsvRows {
    private CsvRows() {
    }

    /** The rows as commas would part them, as semicolons would, and as tabs would. */
    static List<Sheet.Reading> byEachDelimiter(String text) {
        // DOS ends a file with the first, and a chat window wraps one in the second.
        String plain = text.replaceAll("\\x1A|\\A\\s*```\\w*(?=\\R)|(?<=\\n)```\\s*\\z", "");
        return Stream.of(',', ';', '\t').map(delimiter -> of(plain, delimiter)).toList();
    }

    private static Sheet.Reading of(String text, char delimiter) {
        CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter(delimiter).setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true).setTrailingData(true).get();
        List<Sheet.Row> rows = new ArrayList<>();
        long line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                rows.add(new Sheet.Row(line, record.toList()));
                line = parser.getCurrentLineNumber() + 1;
            }
            return new Sheet.Reading(rows, OptionalLong.empty());
        } catch (IOException | UncheckedIOException e) {
            return new Sheet.Reading(rows, OptionalLong.of(line));
        }
    }
}
