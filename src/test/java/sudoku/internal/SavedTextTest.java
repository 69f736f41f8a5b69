package sudoku.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedTextTest {
    @ParameterizedTest
    @CsvSource({"UTF-8, '', 数独を解く", "UTF-8, \uFEFF, 数独", "UTF-16LE, \uFEFF, 数独", "UTF-16BE, \uFEFF, 数独",
        "UTF-16LE, '', é", "Shift_JIS, '', 候補の表", "windows-1252, '', résolution", "windows-1252, '', für – é"})
    void textIsReadAsItWasSaved(Charset charset, String mark, String comment) {
        String text = "// " + comment + "\n";
        assertThat(SavedText.decode((mark + text).getBytes(charset))).isEqualTo(text);
    }
}
