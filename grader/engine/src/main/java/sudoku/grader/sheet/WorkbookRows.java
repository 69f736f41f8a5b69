package sudoku.grader.sheet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import sudoku.common.errors.BadInputException;

/** Reads the rows of an {@code .xlsx} workbook, with each cell as the spreadsheet shows it. */
final class WorkbookRows {
    private static final int MOST_ROWS = 100_000;
    private static final int SIGNATURE_BYTES = 8;
    private static final ReadingOptions WITH_FORMATS = new ReadingOptions(true, false);

    private WorkbookRows() {
    }

    /** An old {@code .xls} file counts too, so that its owner is told how to save it. */
    static boolean isWorkbook(byte[] bytes) {
        byte[] start = Arrays.copyOf(bytes, SIGNATURE_BYTES);
        return ReadableWorkbook.isOOXMLZipHeader(start) || ReadableWorkbook.isOLE2Header(start);
    }

    /** The rows of each sheet that is not hidden. A formula gives its last value. */
    static List<Sheet.Reading> ofEachSheet(Path file, byte[] bytes) {
        List<Sheet.Reading> sheets = new ArrayList<>();
        try (ReadableWorkbook workbook = open(bytes)) {
            CellDates dates = new CellDates(workbook.isDate1904());
            for (org.dhatim.fastexcel.reader.Sheet sheet : workbook.getSheets().toList()) {
                if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
                    sheets.add(new Sheet.Reading(rowsOf(sheet, dates), OptionalLong.empty()));
                }
            }
        } catch (IOException | RuntimeException e) {
            throw new BadInputException(file
                    + " is damaged, has a password, or is not .xlsx. Save it as .xlsx or CSV.");
        }
        if (sheets.stream().anyMatch(sheet -> sheet.rows().size() > MOST_ROWS)) {
            throw new BadInputException(file + " has more than the limit of 100,000 rows.");
        }
        return sheets;
    }

    private static ReadableWorkbook open(byte[] bytes) throws IOException {
        try {
            return new ReadableWorkbook(new ByteArrayInputStream(bytes), WITH_FORMATS);
        } catch (ExcelReaderException hasNoStyles) {
            // A workbook that a program wrote need have no formats, and then the library refuses to look for them.
            return new ReadableWorkbook(new ByteArrayInputStream(bytes));
        }
    }

    /** The rows that are not empty, up to one more than the limit. */
    private static List<Sheet.Row> rowsOf(org.dhatim.fastexcel.reader.Sheet sheet, CellDates dates) throws IOException {
        try (Stream<Row> rows = sheet.openStream()) {
            return rows.map(row -> rowOf(row, dates)).filter(row -> !row.isEmpty()).limit(MOST_ROWS + 1).toList();
        }
    }

    private static Sheet.Row rowOf(Row row, CellDates dates) {
        List<String> cells = new ArrayList<>();
        for (Cell cell : row) {
            cells.add(cell == null ? "" : textOf(cell, dates));
        }
        return new Sheet.Row(row.getRowNum(), List.copyOf(cells));
    }

    private static String textOf(Cell cell, CellDates dates) {
        if (cell.getValue() instanceof BigDecimal number) {
            return NumberFormatCode.parse(formatCodeOf(cell)).show(number, dates);
        }
        return cell.getText();
    }

    private static String formatCodeOf(Cell cell) {
        if (cell.getDataFormatString() != null) {
            return cell.getDataFormatString();
        }
        Integer id = cell.getDataFormatId();
        return id != null && isAsianDateFormat(id) ? "yyyy-mm-dd" : "General";
    }

    /**
     * Excel in Japanese, Chinese, Korean or Thai has built-in formats of dates, which a workbook does not spell out.
     */
    private static boolean isAsianDateFormat(int id) {
        return id >= 27 && id <= 36 || id >= 50 && id <= 58 || id >= 71 && id <= 81;
    }
}
