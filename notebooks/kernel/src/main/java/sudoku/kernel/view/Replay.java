package sudoku.kernel.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import sudoku.Board;
import sudoku.History;
import sudoku.Move;
import sudoku.draw.Picture;

/**
 * A board's history, to step through. Its size is bounded, because the history's is.
 *
 * @param summary how the run ended
 */
public record Replay(Board board, String summary) {
    private static final int MOVES_IN_TEXT = 8;
    private static final Player PLAYER = new Player("board-stage.js", "Cells filled, move by move.");

    /** What {@code board-stage.js} reads. A move is its cell's index, its digit and the index of its reason. */
    private record Recording(String start, List<List<Integer>> moves, List<String> reasons,
            List<History.Snapshot> snapshots, long count, String summary) { }

    /** A player for JupyterLab; elsewhere the board at the end, and as text the first moves too. */
    public View view() {
        Picture end = Picture.of(board).caption(summary);
        Board givens = board.copy();
        board.cells().stream().filter(cell -> !board.isGiven(cell)).forEach(givens::erase);
        return new View(PLAYER.toHtml(Picture.of(givens).toSvg(), recording(), end.toSvg(), summary),
                Optional.of(end.toSvg()), end.toText() + firstMoves());
    }

    private Recording recording() {
        History history = board.history();
        Map<String, Integer> reasons = new LinkedHashMap<>();
        List<List<Integer>> moves = new ArrayList<>();
        for (Move move : history.moves()) {
            String reason = move.byFill() ? "part of a fill, whose changes are in no order" : move.reason();
            reasons.putIfAbsent(reason, reasons.size());
            moves.add(List.of(board.cells().indexOf(move.cell()), move.digit(), reasons.get(reason)));
        }
        List<History.Snapshot> snapshots = new ArrayList<>(history.snapshots());
        if (history.count() > moves.size()) {
            snapshots.removeIf(snapshot -> snapshot.moves() == history.count());
            snapshots.add(new History.Snapshot(history.count(), board.toLine()));
        }
        return new Recording(history.start().line(), moves, List.copyOf(reasons.keySet()), snapshots, history.count(),
                summary);
    }

    private String firstMoves() {
        StringJoiner text = new StringJoiner("\n", "\n", "").setEmptyValue("");
        board.history().moves().stream().limit(MOVES_IN_TEXT).forEach(move -> text.add(move.number() + ". " + move));
        if (board.history().count() > MOVES_IN_TEXT) {
            text.add(String.format(Locale.ROOT, "... %,d moves in all.", board.history().count()));
        }
        return text.toString();
    }
}
