package sudoku.grader.sheet;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import sudoku.common.files.TextDecoder;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Reads the grader's own tables back, even after a spreadsheet has saved them again. */
public final class SavedTables {
    private static final Set<String> WHOLE_NUMBERS = Set.of("students");
    private static final Set<String> POINTS = Set.of("score", "max_score");

    private SavedTables() {
    }

    /** The table of this name in a folder of results, known by a heading that it must have. */
    public static Table read(Path folder, String name, String heading) {
        Sheet sheet = Sheet.read(folder.resolve(name + ".csv"), TextDecoder.SILENT,
                row -> row.columnOf(heading).isPresent(), heading);
        Table table = Table.create(name);
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            if (!sheet.header().at(column).isEmpty()) {
                table.addColumns(columnOf(sheet, column));
            }
        }
        return table;
    }

    /** Any other column is text, even if it holds an id such as 007 or a list such as 1,3. */
    private static Column<?> columnOf(Sheet sheet, int column) {
        String heading = sheet.header().at(column).toLowerCase(Locale.ROOT).replace(' ', '_');
        if (WHOLE_NUMBERS.contains(heading)) {
            return IntColumn.create(heading, sheet.rows().stream().mapToInt(row -> (int) numberAt(sheet, row, column)));
        }
        if (heading.matches("mark_.*|late_hours|points_(lateness|adjustments)")) {
            return DoubleColumn.create(heading, sheet.rows().stream()
                    .mapToDouble(row -> row.at(column).isEmpty() ? Double.NaN : numberAt(sheet, row, column)));
        }
        if (POINTS.contains(heading) || heading.matches("(task|points)_.*")) {
            return DoubleColumn.create(heading, sheet.rows().stream().mapToDouble(row -> numberAt(sheet, row, column)));
        }
        return StringColumn.create(heading, sheet.rows().stream().map(row -> row.at(column)));
    }

    private static double numberAt(Sheet sheet, Sheet.Row row, int column) {
        try {
            return Double.parseDouble(row.at(column).replace(',', '.'));
        } catch (NumberFormatException e) {
            throw sheet.mistake(row, sheet.header().at(column) + " must be a number, not '" + row.at(column) + "'.");
        }
    }
}
