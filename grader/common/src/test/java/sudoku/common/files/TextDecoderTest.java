package sudoku.common.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextDecoderTest {
    private final List<String> news = new ArrayList<>();
    private final TextDecoder detecting = new TextDecoder(Optional.empty(), news::add);

    @Test
    void shiftJisHasTheCharactersThatWindowsAddsToIt() throws IOException {
        String roster = rosterOf("髙橋 一郎,山﨑 花子①");
        TextDecoder told = new TextDecoder(Optional.of(Charset.forName("Shift_JIS")), news::add);

        assertThat(told.textOf("roster.csv", roster.getBytes("windows-31j"))).isEqualTo(roster);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            windows-31j  | 中村 健,小林 美咲,加藤 大輔,吉田 愛,山本 翔,松本 優子
            EUC-KR       | 김민준,이서연,박지훈
            windows-1251 | Иван Петров,Анна Смирнова
            windows-1252 | José Núñez,Zoë Müller
            """)
    void aRosterIsReadAsItWasSavedAndItsEncodingIsNamed(String encoding, String names) throws IOException {
        String roster = rosterOf(names);

        assertThat(detecting.textOf("roster.csv", roster.getBytes("UTF-8"))).isEqualTo(roster);
        assertThat(news).isEmpty();
        assertThat(detecting.textOf("roster.csv", roster.getBytes(encoding))).isEqualTo(roster);
        assertThat(news).singleElement().asString().contains("roster.csv as " + encoding, "--encoding");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GBK      | 王伟,李娜,张敏,刘洋,陈静
            UTF-16LE | Ann,Bo
            """)
    void oneThatCannotBeToldIsRefusedUntilItIsNamed(String encoding, String names) throws IOException {
        String roster = rosterOf(names);
        byte[] saved = roster.getBytes(encoding);

        assertThatThrownBy(() -> detecting.textOf("roster.csv", saved))
                .hasMessageContainingAll("roster.csv", "--encoding");
        assertThat(told(encoding).textOf("roster.csv", saved)).isEqualTo(roster);
        assertThat(told(encoding).textOf("other.csv", roster.getBytes("UTF-8"))).isEqualTo(roster);
    }

    @Test
    void noByteIsReplacedInSilence() {
        assertThatThrownBy(() -> told("UTF-8").textOf("roster.csv", "Zoë Müller".getBytes("windows-1252")))
                .hasMessageContainingAll("cannot tell", "--encoding");
    }

    @Test
    void anEmptyFileIsEmptyText() throws IOException {
        assertThat(detecting.textOf("empty.csv", new byte[0])).isEmpty();
    }

    private TextDecoder told(String encoding) {
        return new TextDecoder(Optional.of(Charset.forName(encoding)), news::add);
    }

    private static String rosterOf(String names) {
        return "student,name\ns1," + names.replace(",", "\ns1,") + "\n";
    }
}
