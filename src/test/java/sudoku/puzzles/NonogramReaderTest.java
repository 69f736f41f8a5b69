package sudoku.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.nonogram.Nonogram;

/** In these files a slash stands for the end of a line. */
class NonogramReaderTest {
    private static final Nonogram PUZZLE = Nonogram.ofPicture("#.#.\n....\n###.");

    @ParameterizedTest
    @ValueSource(strings = {
        "width 4/height 3/rows/1,1/0/3/columns/1,1/1/1,1/0",
        "title \"rows\"/height 3/width 4//columns/1,1/1/1,1///rows/1,1//3///goal \"101000001110\"/",
        "rows/1 1/0/3/columns/1, 1/1/1\t1/0/goal/1010/0000/1110/WIDTH 4/Height: 3",
        "# by hand/width 4/height 3/rows//1,1//0//3//columns/# left to right/1,1/1/1,1/0",
        "\uFEFFwidth ４/height 3/rows /１，１ / 0/3/columns/1,1/1/1,1/0/====/"})
    void filesAsPeopleHaveThemGiveTheSamePuzzle(String file) {
        assertThat(NonogramReader.parse(file.replace("/", "\n"))).isEqualTo(PUZZLE);
        assertThat(NonogramReader.parse(file.replace("/", "\r\n"))).isEqualTo(PUZZLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            width 2/height 1/color a #f00/rows/2a/columns/1a/1a | line 5: The run 2a has a colour
            width 2/height 1/rows/2/columns/1/0 | line 5: The totals disagree: the rows' clues fill 2 cells, and the col
            width 2/height 2/rows/0/1,1/columns/1/1 | line 5: The clue 1 1 needs 3 cells, but the rows have only 2.
            width 2/height 2/rows/1/columns/1/0 | line 3: The height is 2, but the number of clues under 'rows' is 1.
            width 1/height 1/rows/1/1/columns/1 | line 3: The height is 1, but the number of clues under 'rows' is 2.
            width 101/height 1 | line 1: This is past the limit
            width 99999999999 | line 1: This is past the limit
            width/height 1 | line 1: 'width' needs a number
            width 1/height 1/rows/-1 | line 4: '-1' should be a whole number.
            /width 1/height 1/rows/1/colums/1 | line 2: The nonogram that starts here has no 'columns'.
            width 1/height 1/rows/1/columns/1/width 1 | line 7: This is a second 'width'.
            """)
    void aDamagedOneIsRefusedWithItsLine(String file, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> NonogramReader.parse(file.replace("/", "\n")))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void aPackIsReadAPuzzleAtATime(String encoding) throws IOException {
        byte[] pack = ("copyright \"© é\"\n" + PUZZLE + "====\n\n====\n" + PUZZLE + "====\n").getBytes(encoding);
        NonogramReader reader = new NonogramReader(new ByteArrayInputStream(pack), "pack", Charset.forName(encoding));

        assertThat(reader.next()).contains(new NonogramReader.Entry("pack, line 1", PUZZLE));
        assertThat(reader.next()).contains(new NonogramReader.Entry("pack, line 18", PUZZLE));
        assertThat(reader.next()).isEmpty();
    }

    @Test
    void theLargestPuzzleIsReadWithItsGoal() {
        Nonogram largest = Nonogram.ofPicture(("#".repeat(100) + "\n").repeat(100));

        assertThat(NonogramReader.parse(largest + "goal \"" + "1".repeat(10_000) + "\"")).isEqualTo(largest);
    }
}
