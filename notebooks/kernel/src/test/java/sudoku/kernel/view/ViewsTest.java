package sudoku.kernel.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.draw.Gallery;
import sudoku.draw.Picture;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class ViewsTest {
    @Test
    void aDrawingTakesTheThemesColoursAndHasAStillAndATextForm() {
        Picture picture = Picture.of(Board.empty(4));
        View view = Views.of(picture);
        assertThat(view.html()).contains("--sudoku-ink:var(--jp-",
                Base64.getEncoder().encodeToString(picture.toSvg().getBytes(StandardCharsets.UTF_8)));
        assertThat(view.still()).hasValue(picture.toSvg());
        assertThat(view.text()).isEqualTo(picture.toText());
    }

    @Test
    void theCaptionsOfAGalleryAreTextThatDoesNotShrinkWithItsBoards() {
        Picture picture = Picture.of(Board.empty(4)).caption("<b>one</b>");
        assertThat(Views.of(new Gallery(List.of(picture, picture))).html()).contains(">&lt;b&gt;one&lt;/b&gt;</div>");
    }

    @Test
    void aChartOfPercentagesReaches100() {
        assertThat(topmostMarker("percent finished")).isGreaterThan(topmostMarker("puzzles finished") + 100);
    }

    @Test
    void aTablesTextStaysTextAndItsNotesBecomeFootnotes() {
        View view = Views.of(Table.create(
                StringColumn.create("who", "<script>", "plain"), StringColumn.create("note", "a & b", "")));
        assertThat(view.html()).contains("&lt;script&gt; *", "* a &amp; b").doesNotContain("<script>", ">note<");
    }

    @Test
    void aLongTableSaysThatItWasCut() {
        View view = Views.of(Table.create(IntColumn.indexColumn("n", 1_200, 1)));
        assertThat(view.text()).endsWith("1000\nThe first 1000 of 1200 rows.");
    }

    /** How far from the top a chart draws the value 50. */
    private static double topmostMarker(String quantity) {
        Table table = Table.create(StringColumn.create("step", "a"), IntColumn.create("value").append(50));
        return Pattern.compile("<ellipse cx=\"[^\"]+\" cy=\"([^\"]+)")
                .matcher(new TableChart(table, quantity, TableChart.Scale.LINEAR).toSvg())
                .results().mapToDouble(marker -> Double.parseDouble(marker.group(1))).min().orElseThrow();
    }
}
