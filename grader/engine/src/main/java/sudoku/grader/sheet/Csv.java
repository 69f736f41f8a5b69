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
    private static final String STARTS_OF_A_FORMULA = "=+-@";

    private Csv() {
    }

    /** The table, under a row of its columns' names. */
    public static String of(Table table) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(table.columnNames().stream().map(Csv::inert).toList());
        for (int row = 0; row < table.rowCount(); row++) {
            List<String> entries = new ArrayList<>();
            for (Column<?> column : table.columns()) {
                entries.add(entryOf(column, row));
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

    /** The entry as a spreadsheet will not run it: one that starts like a formula gets an apostrophe before it. */
    public static String inert(String entry) {
        String text = TerminalText.of(entry).strip();
        boolean looksLikeAFormula = !text.isEmpty() && STARTS_OF_A_FORMULA.indexOf(text.charAt(0)) >= 0;
        return looksLikeAFormula ? "'" + text : text;
    }

    private static String entryOf(Column<?> column, int row) {
        if (column instanceof DoubleColumn numbers && !numbers.isMissing(row)) {
            return Points.text(numbers.getDouble(row));
        }
        return inert(column.getString(row));
    }
}
