package sudoku.nonogram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class GridTest {
    private final Nonogram puzzle = Nonogram.ofPicture("""
            #.#.
            ###.
            """);
    private final Grid grid = new Grid(puzzle);

    @Test
    void aPictureGivesItsClues() {
        assertThat(puzzle.rows()).containsExactly(Clue.of(1, 1), Clue.of(3));
        assertThat(puzzle.columns()).containsExactly(Clue.of(2), Clue.of(1), Clue.of(2), Clue.of());
        assertThat(puzzle.lines()).map(line -> puzzle.clue(line).span()).containsExactly(3, 3, 2, 1, 2, 0);
    }

    @Test
    void aRowAndAColumnShareTheirCellAndACopyGoesItsOwnWay() {
        assertThat(grid.set(Line.row(2), Marks.parse("###."))).isTrue();
        assertThat(grid.set(Line.column(4), Marks.parse("?."))).isFalse();
        Grid copy = grid.copy();
        copy.set(1, 2, Mark.EMPTY);

        assertThat(copy.marks(Line.column(2))).hasToString(".#");
        assertThat(grid).hasToString("????\n###.");
        assertThat(copy.history()).hasToString("In row 1 (1 1), ???? becomes ?.??");
    }

    @Test
    void itIsSolvedOnlyOnceTheEmptyCellsAreMarkedTooAndTheColumnsHold() {
        grid.set(Line.row(2), Marks.parse("###."));

        grid.set(Line.row(1), Marks.parse("#.#?"));
        assertThat(grid.isSolved()).isFalse();
        grid.set(Line.row(1), Marks.parse("#..#"));
        assertThat(grid.isSolved()).isFalse();
        grid.set(Line.row(1), Marks.parse("#.#."));
        assertThat(grid.isSolved()).isTrue();
    }

    @Test
    void aLongHistoryKeepsItsStartAndSaysWhatItLacks() {
        for (int step = 0; step < 2_005; step++) {
            grid.set(1, 1, step % 2 == 0 ? Mark.FILLED : Mark.EMPTY);
        }

        assertThat(grid.history().steps()).hasSize(2_000);
        assertThat(grid.history().toString()).endsWith("Steps that were not kept: 5.");
    }

    @Test
    void aSlipIsNamed() {
        assertThatIllegalArgumentException().isThrownBy(() -> grid.get(0, 1)).withMessageContaining("counted from 1");
        assertThatIllegalArgumentException().isThrownBy(() -> grid.get(3, 1)).withMessageContaining("no row 3");
        assertThatIllegalArgumentException().isThrownBy(() -> grid.set(Line.column(1), Marks.unknown(4)))
                .withMessageContaining("2 cells in column 1, but 4 marks");
        assertThatIllegalArgumentException().isThrownBy(() -> Nonogram.ofPicture("##\n#"))
                .withMessageContaining("row 2 is '#'");
        assertThatIllegalArgumentException().isThrownBy(() -> Nonogram.ofPicture("#".repeat(50) + ".".repeat(51)))
                .withMessageContaining("101 columns");
    }

    @Test
    void aPictureFramesALineAndShadesWhatDiffers() {
        grid.set(2, 3, Mark.FILLED);
        GridPicture picture = GridPicture.of(grid).marking(Line.column(3), Marks.parse("##"));

        assertThat(picture.toSvg()).contains("class='full' d='M2 1h1v1h-1z'", "class='news' d='M2 0h1v1h-1z'",
                "class='frame' d='M2 0V2h1V0z'");
        assertThat(picture.toText()).isEqualTo("""
                      v
                  ? ? ? ?   1 1
                  ? ? # ?   3
                Columns: 2 | 1 | 2 | 0""");
    }
}
