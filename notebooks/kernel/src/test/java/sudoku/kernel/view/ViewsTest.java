package sudoku.kernel.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.draw.Picture;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class ViewsTest {
    @Test
    void aDrawingTakesTheThemesColoursAndHasAStillAndATextForm() {
        Picture picture = Picture.of(Board.empty(4));
        View view = Views.of(picture);
        assertThat(view.html()).contains("--sudoku-ink:var(--jp-", picture.toSvg());
        assertThat(view.still()).hasValue(picture.toSvg());
        assertThat(view.text()).isEqualTo(picture.toText());
    }

    @Test
    void aTablesTextStaysTextAndItsNotesBecomeFootnotes() {
        View view = Views.of(Table.create(
                StringColumn.create("who", "<script>", "plain"), StringColumn.create("note", "a & b", "")));
        assertThat(view.html()).contains("&lt;script&gt; *", "* a &amp; b").doesNotContain("<script>", ">note<");
    }

    @Test
    void aLongTableSaysThatItWasCut() {
        View view = Views.of(Table.create(IntColumn.indexColumn("n", 1_000, 1)));
        assertThat(view.text()).endsWith("60\nThe first 60 of 1000 rows.");
    }
}
