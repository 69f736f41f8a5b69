package sudoku.classroom.views;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Points;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Writes tables as an {@code .xlsx} workbook. Unlike CSV it keeps names in any script, and ids with leading zeros. */
public final class Workbooks {
    private static final int LONGEST_CELL = 32_767;
    private static final int WIDEST_COLUMN = 50;
    private static final int COLUMN_MARGIN = 3;

    private Workbooks() {
    }

    /** A workbook with a sheet for each table. No cell is a formula. */
    public static byte[] of(List<Table> tables) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Sudoku course kit", null)) {
            for (Table table : tables) {
                Worksheet sheet = workbook.newWorksheet(table.name());
                for (int index = 0; index < table.columnCount(); index++) {
                    write(table.column(index), sheet, index);
                }
                sheet.freezePane(1, 1);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(Column<?> column, Worksheet sheet, int index) {
        sheet.value(0, index, TerminalText.of(column.name()));
        sheet.style(0, index).bold().set();
        int width = TerminalText.width(column.name());
        for (int row = 0; row < column.size(); row++) {
            if (column.isMissing(row)) {
                continue;
            }
            if (column instanceof NumericColumn<?> numbers) {
                sheet.value(row + 1, index, Points.rounded(numbers.getDouble(row)));
            } else {
                String text = StringUtils.abbreviate(TerminalText.of(column.getString(row)), LONGEST_CELL);
                sheet.value(row + 1, index, text);
                width = Math.max(width, TerminalText.width(text));
            }
        }
        sheet.width(index, Math.min(WIDEST_COLUMN, width + COLUMN_MARGIN));
    }
}
