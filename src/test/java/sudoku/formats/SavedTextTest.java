package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedTextTest {
    @ParameterizedTest
    @CsvSource({"UTF-8, '', 数独を解く", "UTF-8, \uFEFF, 数独", "UTF-16LE, \uFEFF, 数独", "UTF-16BE, \uFEFF, 数独",
        "UTF-16LE, '', é", "Shift_JIS, '', 候補の表", "windows-1252, '', résolution", "windows-1252, '', für – é"})
    void textIsReadAsItWasSaved(Charset charset, String mark, String comment) throws IOException {
        String text = "// " + comment + "\n";
        StringWriter read = new StringWriter();
        SavedText.reader(new ByteArrayInputStream((mark + text).getBytes(charset))).transferTo(read);

        assertThat(read).hasToString(mark + text);
    }
}
