package sudoku.grader.kinds.sudoku.mistakes;

import sudoku.Board;
import sudoku.draw.Picture;
import sudoku.grader.grade.Finding;
import sudoku.grader.kinds.sudoku.method.WatchedBoard;

/** Pictures of boards, to show beside findings. */
final class Figures {
    /** How the bottom line of a grid ends, in a picture's text. */
    private static final String LAST_CORNER = "-+";

    private Figures() {
    }

    /** A terminal gets just the picture's grid. */
    static Finding.Figure of(Picture picture) {
        String text = picture.toText();
        String grid = text.substring(0, text.lastIndexOf(LAST_CORNER) + LAST_CORNER.length());
        return new Finding.Figure(picture.toSvg(), grid);
    }

    static Finding.Figure of(Board board) {
        return of(Picture.of(board));
    }

    /** The board of a solver that did not return. For a count, that is the puzzle itself. */
    static Finding.Figure whenStopped(WatchedBoard watched) {
        if (watched.puzzle().isCount()) {
            return of(watched.puzzle().puzzle().board());
        }
        return of(Picture.of(watched.board()).caption("The board at that moment"));
    }
}
