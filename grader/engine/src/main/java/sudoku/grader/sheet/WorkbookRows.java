package sudoku.grader.sheet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import sudoku.common.errors.BadInputException;

/** Reads the rows of an {@code .xlsx} workbook, as text. */
final class WorkbookRows {
    private static final int MOST_ROWS = 100_000;
    private static final int SIGNATURE_BYTES = 8;
    private static final ReadingOptions WITH_FORMATS = new ReadingOptions(true, false);

    /** A spreadsheet shows 15 digits, and so hides that 17.4 is stored as 17.399999999999999. */
    private static final MathContext DIGITS_SHOWN = new MathContext(15);

    /** The parts of a cell's format that say nothing of its number: quoted or escaped text, and colours. */
    private static final Pattern DECORATION = Pattern.compile("\"[^\"]*\"|\\\\.|\\[[^]]*]");

    /** A format's letters for years, months or minutes, days, hours and seconds. */
    private static final Pattern DATE_OR_TIME = Pattern.compile("(?i)[ymdhs]");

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
            for (org.dhatim.fastexcel.reader.Sheet sheet : workbook.getSheets().toList()) {
                if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
                    sheets.add(new Sheet.Reading(rowsOf(sheet), OptionalLong.empty()));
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
    private static List<Sheet.Row> rowsOf(org.dhatim.fastexcel.reader.Sheet sheet) throws IOException {
        try (Stream<Row> rows = sheet.openStream()) {
            return rows.map(WorkbookRows::rowOf).filter(row -> !row.isEmpty()).limit(MOST_ROWS + 1).toList();
        }
    }

    private static Sheet.Row rowOf(Row row) {
        List<String> cells = new ArrayList<>();
        for (Cell cell : row) {
            cells.add(cell == null ? "" : textOf(cell));
        }
        return new Sheet.Row(row.getRowNum(), List.copyOf(cells));
    }

    /** A workbook stores 85% as 0.85, and a date as a count of days. Neither may pass for a mark. */
    private static String textOf(Cell cell) {
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return cell.getText();
        }
        String format = DECORATION.matcher(Objects.toString(cell.getDataFormatString(), "")).replaceAll("");
        Integer id = cell.getDataFormatId();
        if (DATE_OR_TIME.matcher(format).find() || id != null && isAsianDateFormat(id)) {
            return cell.asDate().toString();
        } else if (format.contains("%")) {
            return plain(number.movePointRight(2)) + "%";
        }
        return plain(number);
    }

    private static String plain(BigDecimal number) {
        return number.round(DIGITS_SHOWN).stripTrailingZeros().toPlainString();
    }

    /**
     * Excel in Japanese, Chinese, Korean or Thai has built-in formats of dates, which a workbook does not spell out.
     */
    private static boolean isAsianDateFormat(int id) {
        return id >= 27 && id <= 36 || id >= 50 && id <= 58 || id >= 71 && id <= 81;
    }
}
