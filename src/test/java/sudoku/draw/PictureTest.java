package sudoku.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.draw.SvgLayers.layer;

import java.util.List;
import javax.xml.xpath.XPathExpressionException;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;

class PictureTest {
    private static final Cell CELL = new Cell(1, 2);

    private final Board board = Board.parse("1... ..2. .3.. ...4");

    @Test
    void pencilMarksCanBeCircledAndStruckIfTheyAreThere() throws XPathExpressionException {
        Cell corner = new Cell(1, 1);
        Picture picture = Picture.of(Board.empty(4)).pencil(cell -> DigitSet.of(1, 2, 3))
                .circle(corner, 1).circle(corner, 2).strike(corner, 3);
        assertThat(layer(picture, "circled")).hasSize(2);
        assertThat(layer(picture, "struck")).hasSize(1);
        assertThatIllegalArgumentException().isThrownBy(() -> picture.strike(corner, 4))
                .withMessageContaining("no pencil mark 4 at r1c1");
    }

    @Test
    void givensAreDrawnApartFromPlacedDigits() throws XPathExpressionException {
        board.place(CELL, 2);
        assertThat(layer(Picture.of(board), "givens")).containsExactly("1", "2", "3", "4");
        assertThat(layer(Picture.of(board), "placed")).containsExactly("2");
    }

    @Test
    void everyMarkIsInBothForms() throws XPathExpressionException {
        Picture picture = Picture.of(board).shade(board.row(1)).ring(CELL).label(new Cell(2, 1), "A")
                .pencil(List.of(new Cell(1, 1), CELL), cell -> DigitSet.of(2, 4)).caption("Two are left.");
        assertThat(layer(picture, "outlines")).hasSize(1);
        assertThat(layer(picture, "rings")).hasSize(1);
        assertThat(layer(picture, "labels")).containsExactly("A");
        assertThat(layer(picture, "pencil")).containsExactly("2", "4");
        assertThat(picture.toText()).isEqualTo(board.toString().replace("1 . |", "1[.]|") + """

                Shaded: row 1
                Ringed: r1c2
                Labels: A at r2c1
                Candidates in row 1: r1c2 {2,4}
                Two are left.""");
    }

    @Test
    void aPictureChangesNeitherWithItsBoardNorWhenMarked() {
        Picture picture = Picture.of(board);
        String before = board.toString();
        picture.ring(CELL);
        board.place(CELL, 2);
        assertThat(picture.toText()).isEqualTo(before);
    }

    @Test
    void markupInACaptionStaysText() throws XPathExpressionException {
        assertThat(layer(Picture.of(board).caption("<b a='1'>&"), "caption")).containsExactly("<b a='1'>&");
    }

    @Test
    void aGalleryHoldsEachOfItsPictures() throws XPathExpressionException {
        Gallery gallery = new Gallery(List.of(Picture.of(board).caption("Left"), Picture.of(board).caption("Right")));
        assertThat(layer(gallery, "caption")).containsExactly("Left", "Right");
        assertThat(gallery.toText()).isEqualTo(board + "\nLeft\n\n" + board + "\nRight");
    }

    @Test
    void aMarkOffTheBoardIsRejected() {
        assertThatIllegalArgumentException().isThrownBy(() -> Picture.of(board).ring(new Cell(5, 1)))
                .withMessageContaining("r5c1");
        assertThatIllegalArgumentException().isThrownBy(() -> Picture.of(board).shade(Board.empty(9).row(1)))
                .withMessageContaining("another size");
    }
}
