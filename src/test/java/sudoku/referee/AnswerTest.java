package sudoku.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerTest {
    @Test
    void spacesBlankLinesAndLineEndsMakeNoDifference() {
        assertThat(new Answer("\r\n 1\t 2 \r\n\r\n3 04").numbers(2, 2, 1, 4))
                .isDeepEqualTo(new int[][] {{1, 2}, {3, 4}});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2                        | The answer has 1 line, and should have 2.
            1 2/34                     | Line 2 has 1 word, and should have 2, with spaces between them.
            1 2/3 5                    | Line 2 has '5', where there should be a number from 1 to 4.
            1 2/3 4.0                  | Line 2 has '4.0'
            1 2/3 99999999999999999999 | Line 2 has '99999999999999999999'
            """)
    void anythingElseIsUnreadableAndSaysWhy(String text, String why) {
        assertThatThrownBy(() -> new Answer(text.replace('/', '\n')).numbers(2, 2, 1, 4))
                .isInstanceOf(Answer.Unreadable.class).hasMessageStartingWith(why);
    }

    @Test
    void aStudentsWordsStayTextInAPicture() {
        Ruling ruling = Ruling.wrong("", "").showing(new Answer("<b> 2").words(1, 2), (row, column) -> column == 1);

        assertThat(ruling.picture()).isEqualTo(" <b>   [2]");
        assertThat(ruling.svg()).doesNotContain("<b>").containsOnlyOnce("bold");
    }
}
