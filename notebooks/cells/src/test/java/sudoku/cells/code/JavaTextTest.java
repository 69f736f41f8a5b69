package sudoku.cells.code;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JavaTextTest {
    @Test
    void blankingKeepsEveryOffset() {
        String text = "f(\"a\\\"//\", '\"'); // b\n/* c\n*/ g";

        assertThat(JavaText.code(text)).isEqualTo("f(\"     \", ' ');     \n    \n   g");
        assertThat(JavaText.withoutComments(text)).isEqualTo("f(\"a\\\"//\", '\"');     \n    \n   g");
    }

    @Test
    void aStringThatIsLeftOpenEndsWithItsLine() {
        assertThat(JavaText.words(JavaText.code("a = \"b;\nc = \"\"\"\nd\"\"\"; /* e")))
                .containsExactlyInAnyOrder("a", "c");
    }

    @Test
    void onlyAFilesFirstCodeDeclaresItsPackage() {
        assertThat(JavaText.packageOf("/* package no; */\npackage a.b;")).isEqualTo("a.b");
        assertThat(JavaText.packageOf("class A { String s = \"package no;\"; }")).isEmpty();
    }
}
