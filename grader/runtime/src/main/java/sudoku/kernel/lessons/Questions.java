package sudoku.kernel.lessons;

import java.util.List;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Unit;
import sudoku.draw.Picture;
import sudoku.methods.CellDomains;
import sudoku.runtime.check.Question;

/** Which parts of a board the checks ask about, and how each question is drawn. */
final class Questions {
    private static final int CELLS_OF_A_LARGE_BOARD = 3;

    private Questions() {
    }

    /** A question whose picture has pencil marks. */
    static Question pencilled(Board board, String call) {
        return new Question(board, call, picture -> withCandidates(picture, board));
    }

    /** A question about one cell, which is ringed on a board with pencil marks. */
    static Question aboutCell(Board board, Cell cell, String method) {
        return new Question(board, method + "(board, " + cell + ")",
                picture -> withCandidates(picture, board).ring(cell));
    }

    /** A question about one unit, which is shaded and pencilled in. */
    static Question aboutUnit(Board board, Unit unit, String method) {
        return new Question(board, method + "(board, " + unit + ")",
                picture -> picture.shade(unit).pencil(unit, cell -> CellDomains.candidates(board, cell)));
    }

    /** All the units of a small board. Of a large one, the last of each kind: few enough to be quick. */
    static List<Unit> someUnits(Board board) {
        if (PracticeBoards.isSmall(board)) {
            return board.units();
        }
        return board.units().stream().filter(unit -> unit.number() == board.size()).toList();
    }

    /** All the empty cells of a small board, and the first few of a large one. */
    static List<Cell> someEmptyCells(Board board) {
        List<Cell> empty = board.emptyCells();
        if (PracticeBoards.isSmall(board)) {
            return empty;
        }
        return empty.subList(0, Math.min(empty.size(), CELLS_OF_A_LARGE_BOARD));
    }

    private static Picture withCandidates(Picture picture, Board board) {
        return picture.pencil(cell -> CellDomains.candidates(board, cell));
    }
}
