package sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    private static final Cell GIVEN = new Cell(1, 1);
    private static final Cell BLANK = new Cell(1, 2);

    private final Board board = Board.parse("1... ..2. .3.. ...4");

    @Test
    void cellsCountFromOneAndExplainAZero() {
        assertThat(new Cell(2, 7)).hasToString("r2c7");
        assertThatIllegalArgumentException().isThrownBy(() -> new Cell(0, 3)).withMessageContaining("counted from 1");
    }

    @Test
    void aCellOffTheBoardIsNamed() {
        assertThatIllegalArgumentException().isThrownBy(() -> board.digitAt(new Cell(1, 5)))
                .withMessageContaining("r1c5 is off the board");
    }

    @ParameterizedTest
    @CsvSource({"4, 7", "9, 20", "16, 39", "25, 64"})
    void everySizeHasItsUnitsAndPeers(int size, int peers) {
        Board empty = Board.empty(size);
        assertThat(empty.units()).hasSize(3 * size).allSatisfy(unit -> assertThat(unit.cells()).hasSize(size));
        assertThat(empty.cells()).hasSize(size * size).allSatisfy(cell -> {
            assertThat(empty.peers(cell)).hasSize(peers).doesNotHaveDuplicates().doesNotContain(cell);
            assertThat(empty.unitsOf(cell)).hasSize(3).allMatch(unit -> unit.contains(cell));
        });
    }

    @Test
    void unitsAreNumberedInReadingOrder() {
        assertThat(Board.empty(9).unitsOf(new Cell(4, 8))).hasToString("[row 4, column 8, box 6]");
        assertThatIllegalArgumentException().isThrownBy(() -> board.box(0)).withMessageContaining("from 1 to 4");
    }

    @Test
    void placeOverwritesAndDoesNotCheckTheRules() {
        board.place(BLANK, 2);
        board.place(BLANK, 1);
        assertThat(board.digitAt(BLANK)).isEqualTo(1);
        assertThat(board.isGiven(BLANK)).isFalse();
        assertThat(Clash.find(board).orElseThrow()).hasToString("row 1 has 1 at both r1c1 and r1c2");
    }

    @Test
    void aGivenCanBeRepeatedButNotChanged() {
        board.place(GIVEN, 1);
        assertThat(board.history().count()).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> board.place(GIVEN, 2))
                .withMessage("r1c1 is a given 1, so it cannot become 2.");
        assertThatIllegalArgumentException().isThrownBy(() -> board.erase(GIVEN))
                .withMessageContaining("cannot be erased");
    }

    @ParameterizedTest
    @CsvSource({"0, use erase", "5, from 1 to 4", "-1, from 1 to 4"})
    void aDigitOutOfRangeIsRejected(int digit, String advice) {
        assertThatIllegalArgumentException().isThrownBy(() -> board.place(BLANK, digit)).withMessageContaining(advice);
    }

    @Test
    void fillPlacesAndErasesWhereTheArrayDiffers() {
        board.place(BLANK, 2);
        int[][] digits = board.toArray();
        digits[0][1] = 0;
        digits[3][0] = 2;
        assertThat(board.digitAt(BLANK)).isEqualTo(2);
        board.fill(digits);
        assertThat(board.toLine()).isEqualTo("1.....2..3..2..4");
    }

    @Test
    void aRejectedFillChangesNothing() {
        int[][] digits = board.toArray();
        digits[0][1] = 2;
        digits[3][3] = 1;
        assertThatIllegalArgumentException().isThrownBy(() -> board.fill(digits)).withMessageContaining("r4c4");
        assertThatIllegalArgumentException().isThrownBy(() -> board.fill(new int[4][3])).withMessageContaining("[0]");
        assertThatIllegalArgumentException().isThrownBy(() -> board.fill(new int[9][9])).withMessageContaining("9 r");
        assertThat(board.isEmpty(BLANK)).isTrue();
    }

    @Test
    void aCopyIsIndependentAndKnowsTheGivens() {
        board.place(BLANK, 2);
        Board copy = board.copy();
        copy.erase(BLANK);
        assertThat(board.digitAt(BLANK)).isEqualTo(2);
        assertThat(copy.isGiven(GIVEN)).isTrue();
        assertThat(copy.history().start().line()).isEqualTo(board.toLine());
    }

    @Test
    void aFullBoardIsSolvedOnlyIfItsBoxesAreRightToo() {
        assertThat(Board.parse("1234 3412 2143 4321").isSolved()).isTrue();
        Board latinSquare = Board.parse("1234 2341 3412 4123");
        assertThat(latinSquare.isFull()).isTrue();
        assertThat(latinSquare.isSolved()).isFalse();
    }

    @Test
    void textAndArraysReadBackTheSame() {
        Board large = Board.empty(25);
        large.place(new Cell(25, 24), 25);
        large.place(new Cell(1, 1), 10);
        assertThat(large.toLine()).startsWith("A.").endsWith("P.");
        assertThat(Board.parse(large.toString()).toLine()).isEqualTo(large.toLine());
        assertThat(Board.of(large.toArray()).toLine()).isEqualTo(large.toLine());
    }

    @ParameterizedTest
    @CsvSource({"123, this text has 3", "1?.............., '?'", "15.............., r1c2 cannot hold 5"})
    void badTextIsExplained(String text, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> Board.parse(text)).withMessageContaining(cause);
    }
}
