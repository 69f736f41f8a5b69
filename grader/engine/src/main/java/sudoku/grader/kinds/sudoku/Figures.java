package sudoku.grader.kinds.sudoku;

import sudoku.Board;
import sudoku.draw.Picture;
import sudoku.grader.grade.Finding;

/** Boards for findings. */
final class Figures {
    private Figures() {
    }

    /** A terminal gets just the picture's grid. */
    static Finding.Figure of(Picture picture) {
        String text = picture.toText();
        return new Finding.Figure(picture.toSvg(), text.substring(0, text.lastIndexOf("-+") + 2));
    }

    static Finding.Figure of(Board board) {
        return of(Picture.of(board));
    }
}
