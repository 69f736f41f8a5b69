package sudoku.draw;

import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Unit;

/** A picture as text: the grid, then a line for each kind of mark on it. */
final class PictureText {
    private PictureText() {
    }

    static String of(Picture.Contents picture) {
        Board board = picture.board();
        StringJoiner text = new StringJoiner("\n").add(grid(board, picture.ringed()));
        addList(text, "Shaded", picture.shaded());
        addList(text, "Ringed", picture.ringed());
        addList(text, "Labels", picture.labels().entrySet().stream()
                .map(label -> label.getValue() + " at " + label.getKey())
                .toList());
        for (Unit row : board.rows()) {
            List<Cell> pencilled = row.cells().stream().filter(picture.pencilMarks()::containsKey).toList();
            addList(text, "Candidates in " + row,
                    pencilled.stream().map(cell -> cell + " " + picture.pencilMarks().get(cell)).toList());
        }
        addList(text, "Circled", picture.circled());
        addList(text, "Struck out", picture.struck());
        if (!picture.caption().isEmpty()) {
            text.add(picture.caption());
        }
        return text.toString();
    }

    /** The board's own text, with brackets around each run of ringed cells. */
    private static String grid(Board board, Collection<Cell> ringed) {
        StringBuilder grid = new StringBuilder(board.toString());
        int lineLength = grid.indexOf("\n") + 1;
        for (Cell cell : board.cells().stream().filter(ringed::contains).toList()) {
            int line = cell.row() + (cell.row() - 1) / board.boxSize();
            int at = line * lineLength + 2 * (cell.column() + (cell.column() - 1) / board.boxSize());
            grid.setCharAt(at - 1, grid.charAt(at - 1) == ']' ? ' ' : '[');
            grid.setCharAt(at + 1, ']');
        }
        return grid.toString();
    }

    private static void addList(StringJoiner text, String heading, Collection<?> items) {
        if (!items.isEmpty()) {
            text.add(heading + ": " + items.stream().map(Object::toString).collect(Collectors.joining(", ")));
        }
    }
}
