package sudoku.grader.sheet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import sudoku.common.errors.BadInputException;

/** The rows of an {@code .xlsx} workbook. */
final class WorkbookRows {
    private static final int MOST_ROWS = 100_000;
    /** A spreadsheet shows 15 digits, and so hides that 17.4 is stored as 17.399999999999999. */
    private static final MathContext AS_SHOWN = new MathContext(15);

    private WorkbookRows() {
    }

    static boolean isWorkbook(byte[] bytes) {
        byte[] start = Arrays.copyOf(bytes, 8);
        return ReadableWorkbook.isOOXMLZipHeader(start) || ReadableWorkbook.isOLE2Header(start);
    }

    /** The rows of each sheet that is not hidden. A formula gives its last value. */
    static List<Sheet.Reading> ofEachSheet(Path file, byte[] bytes) {
        List<List<Sheet.Row>> sheets = new ArrayList<>();
        try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
            for (org.dhatim.fastexcel.reader.Sheet sheet : workbook.getSheets()
                    .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE).toList()) {
                try (Stream<Row> rows = sheet.openStream()) {
                    sheets.add(rows.map(WorkbookRows::rowOf).filter(row -> !row.isEmpty()).limit(MOST_ROWS + 1)
                            .toList());
                }
            }
        } catch (IOException | RuntimeException e) {
            throw new BadInputException(file
                    + " is damaged, has a password, or is not .xlsx. Save it as .xlsx or CSV.");
        }
        if (sheets.stream().anyMatch(rows -> rows.size() > MOST_ROWS)) {
            throw new BadInputException(file + " has more than the limit of 100,000 rows.");
        }
        return sheets.stream().map(rows -> new Sheet.Reading(rows, OptionalLong.empty())).toList();
    }

    private static Sheet.Row rowOf(Row row) {
        return new Sheet.Row(row.getRowNum(), IntStream.range(0, row.getCellCount())
                .mapToObj(column -> row.getOptionalCell(column).map(WorkbookRows::textOf).orElse("")).toList());
    }

    private static String textOf(Cell cell) {
        return cell.getValue() instanceof BigDecimal number
                ? number.round(AS_SHOWN).stripTrailingZeros().toPlainString() : cell.getText();
    }
}
