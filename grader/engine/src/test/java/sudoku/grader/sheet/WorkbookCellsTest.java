package sudoku.grader.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.common.files.TextDecoder;

/** A number in a workbook keeps its value, but a percentage or a date does not pass for a plain number. */
class WorkbookCellsTest {
    private static final String PART = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    private static final int FIRST_CUSTOM_FORMAT = 164;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
             0 | 17.399999999999999 | 17.4
             0 | 20260012345        | 20260012345
             1 | 17.5               | 17.5
             9 | 0.85               | 85%
            10 | 0.855              | 85.5%
            11 | 20260012345        | 20260012345
            14 | 46244              | 2026-08-10T00:00
            22 | 46244.5            | 2026-08-10T12:00
            40 | -2.5               | -2.5
            56 | 46244              | 2026-08-10T00:00
            """)
    void aBuiltInFormatIsKnownByItsNumber(int format, String stored, String shown) throws IOException {
        assertThat(read(stored, stylesWith(format, ""))).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            General             | 17.25 | 17.25
            0.0%                | 0.85  | 85%
            0" days"            | 2     | 2
            [Red]0.0;[Blue]-0.0 | -2.5  | -2.5
            m"月"d"日"          | 46244 | 2026-08-10T00:00
            DD/MM/YY            | 46244 | 2026-08-10T00:00
            """)
    void aCustomFormatIsKnownByItsCode(String code, String stored, String shown) throws IOException {
        String declaration = "<numFmt numFmtId='%d' formatCode='%s'/>".formatted(FIRST_CUSTOM_FORMAT, code);
        assertThat(read(stored, stylesWith(FIRST_CUSTOM_FORMAT, declaration))).isEqualTo(shown);
    }

    @Test
    void aWorkbookNeedHaveNoFormats() throws IOException {
        assertThat(read("0.85", Optional.empty())).isEqualTo("0.85");
    }

    private static Optional<String> stylesWith(int format, String declaration) {
        return Optional.of("<styleSheet><numFmts>%s</numFmts><cellXfs><xf numFmtId='%d'/></cellXfs></styleSheet>"
                .formatted(declaration, format));
    }

    /** Writes a workbook by hand, since the library that writes them cannot name every built-in format. */
    private String read(String stored, Optional<String> styles) throws IOException {
        Path file = folder.resolve("marks.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            String types = "<Override PartName='/xl/workbook.xml' ContentType='" + PART + "sheet.main+xml'/>";
            if (styles.isPresent()) {
                types += "<Override PartName='/xl/styles.xml' ContentType='" + PART + "styles+xml'/>";
                add(zip, "xl/styles.xml", styles.get());
            }
            add(zip, "[Content_Types].xml", "<Types>" + types + "</Types>");
            add(zip, "xl/_rels/workbook.xml.rels",
                    "<Relationships><Relationship Id='one' Target='sheet.xml'/></Relationships>");
            add(zip, "xl/workbook.xml", """
                    <workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>
                    <sheets><sheet name='marks' sheetId='1' r:id='one'/></sheets></workbook>""");
            add(zip, "xl/sheet.xml", """
                    <worksheet><sheetData>
                    <row r='1'><c r='B1' t='inlineStr'><is><t>mark</t></is></c></row>
                    <row r='2'><c r='B2' s='0'><v>%s</v></c></row>
                    </sheetData></worksheet>""".formatted(stored));
        }
        Sheet sheet = Sheet.read(file, TextDecoder.SILENT, row -> row.columnOf("mark").isPresent(), "mark");
        return sheet.text(sheet.rows().get(0), "mark");
    }

    private static void add(ZipOutputStream zip, String name, String xml) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(xml.getBytes(StandardCharsets.UTF_8));
    }
}
