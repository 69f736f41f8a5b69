package sudoku.grader.sheet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Points;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Writes CSV in which a student's text stays text. */
public final class Csv {
    private static final CSVFormat FORMAT = CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

    private Csv() {
    }

    /** The table, under a row of its columns' names. */
    public static String of(Table table) {
        List<List<String>> rows = new ArrayList<>(List.of(table.columnNames().stream().map(Csv::inert).toList()));
        for (int row = 0; row < table.rowCount(); row++) {
            List<String> entries = new ArrayList<>();
            for (Column<?> column : table.columns()) {
                entries.add(column instanceof DoubleColumn numbers && !numbers.isMissing(row)
                        ? Points.text(numbers.getDouble(row)) : inert(column.getString(row)));
            }
            rows.add(entries);
        }
        return of(rows);
    }

    /** CSV of these rows, exactly as they are. */
    public static String of(List<List<String>> rows) {
        StringBuilder csv = new StringBuilder();
        try (CSVPrinter printer = new CSVPrinter(csv, FORMAT)) {
            printer.printRecords(rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return csv.toString();
    }

    /** A spreadsheet runs an entry that starts like a formula, unless an apostrophe comes first. */
    public static String inert(String entry) {
        String text = TerminalText.of(entry).strip();
        return !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
}
