package sudoku.cells.code;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclaredTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int a = f(1, 2), b; a = 3;                                  | a b
            Map<String, List<int[]>> table = new HashMap<A, B>();       | table
            @Deprecated static <T> T first(List<T> all) { int n; } f(1) | first
            record Pair(int x, int y) { } // int no;                    | Pair
            for (int i = 0; i < 1; i++) { } return x; new Object();     | ''
            int broken(int n) { return n                                | broken
            """)
    void theNamesAtTheTopLevelOfACellAreFound(String cell, String names) {
        assertThat(String.join(" ", Declared.namesIn(cell))).isEqualTo(names);
    }

    @Test
    void aNameIsFoundEvenAfterABracketThatIsLeftOpen() {
        assertThat(Declared.isAnywhereIn("f(1; int gcd(int a) { }", "gcd")).isTrue();
        assertThat(Declared.isAnywhereIn("int n = gcd(1); new Gcd() { }", "gcd")).isFalse();
    }

    @Test
    void parametersLocalsAndMembersAreNotTakenFromAround() {
        assertThat(Declared.freeNamesIn("all.map(each -> { int n = each.size; return n + limit; })"))
                .contains("all", "limit").doesNotContain("each", "n", "map", "size");
    }
}
