package sudoku.grader.sheet;

import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import sudoku.common.files.TextDecoder;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Reads the grader's own tables back, even after a spreadsheet has saved them again. */
public final class SavedTables {
    private static final String COUNT_HEADING = "students";
    /** The headings of numbers that only some students have. */
    private static final Pattern OPTIONAL_NUMBER = Pattern.compile("mark_.*|late_hours|points_(lateness|adjustments)");
    private static final Pattern POINTS = Pattern.compile("score|max_score|(task|points)_.*");

    private SavedTables() {
    }

    /** The table of this name in a folder of results, known by a heading that it must have. */
    public static Table read(Path folder, String name, String heading) {
        Path file = folder.resolve(name + ".csv");
        Sheet sheet = Sheet.read(file, TextDecoder.SILENT, row -> row.columnOf(heading).isPresent(), heading);
        Table table = Table.create(name);
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            if (!sheet.header().at(column).isEmpty()) {
                table.addColumns(columnOf(sheet, column));
            }
        }
        return table;
    }

    /** The heading decides a column's type. Its cells cannot, since an id such as 007 or a list such as 1,3 is text. */
    private static Column<?> columnOf(Sheet sheet, int column) {
        String heading = sheet.header().at(column).toLowerCase(Locale.ROOT).replace(' ', '_');
        if (heading.equals(COUNT_HEADING)) {
            return IntColumn.create(heading, sheet.rows().stream().mapToInt(row -> (int) numberAt(sheet, row, column)));
        }
        boolean mayBeEmpty = OPTIONAL_NUMBER.matcher(heading).matches();
        if (!mayBeEmpty && !POINTS.matcher(heading).matches()) {
            return StringColumn.create(heading, sheet.rows().stream().map(row -> row.at(column)));
        }
        DoubleColumn numbers = DoubleColumn.create(heading);
        for (Sheet.Row row : sheet.rows()) {
            if (mayBeEmpty && row.at(column).isEmpty()) {
                numbers.appendMissing();
            } else {
                numbers.append(numberAt(sheet, row, column));
            }
        }
        return numbers;
    }

    private static double numberAt(Sheet sheet, Sheet.Row row, int column) {
        try {
            return Double.parseDouble(row.at(column).replace(',', '.'));
        } catch (NumberFormatException e) {
            throw sheet.mistake(row, sheet.header().at(column) + " must be a number, not '" + row.at(column) + "'.");
        }
    }
}
