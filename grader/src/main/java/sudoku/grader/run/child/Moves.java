package sudoku.grader.run.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import sudoku.Board;
import sudoku.Cell;
import sudoku.History;
import sudoku.Move;

/**
 * What a student's code did to its board.
 *
 * @param standing the placements that were on the board at the end, earliest first
 * @param count how many changes were made in all
 * @param first the first few thousand changes, if the code took any digit back and left the board unsolved
 * @param lastAt roughly how much processor time had passed at the last change
 */
public record Moves(List<Move> standing, long count, List<Move> first, Duration lastAt) {
    /** No change at all. */
    public static final Moves NONE = new Moves(List.of(), 0, List.of(), Duration.ZERO);

    private static final int MOST_SENT = 5_000;

    public Moves {
        standing = List.copyOf(standing);
        first = List.copyOf(first);
    }

    /** Those in the board's history. */
    public static Moves on(Board board, Duration lastAt) {
        History history = board.history();
        List<Move> standing = history.standing();
        boolean telling = history.count() > standing.size() && standing.size() < emptyAtFirst(history);
        return new Moves(standing, history.count(), telling ? history.moves() : List.of(), lastAt);
    }

    /** Whether any digit was erased or overwritten, which a solver that only deduces never needs. */
    public boolean tookBack() {
        return count > standing.size();
    }

    private static int emptyAtFirst(History history) {
        String line = history.start().line();
        return line.length() - line.replace(".", "").length();
    }

    void writeTo(DataOutputStream out) throws IOException {
        write(standing, out);
        out.writeLong(count);
        write(first, out);
        out.writeLong(lastAt.toMillis());
    }

    static Moves readFrom(DataInputStream in) throws IOException {
        return new Moves(read(in), in.readLong(), read(in), Duration.ofMillis(in.readLong()));
    }

    private static void write(List<Move> moves, DataOutputStream out) throws IOException {
        out.writeInt(moves.size());
        for (Move move : moves) {
            out.writeLong(move.number());
            out.writeByte(move.cell().row());
            out.writeByte(move.cell().column());
            out.writeByte(move.digit());
            out.writeUTF(move.reason());
            out.writeBoolean(move.byFill());
        }
    }

    private static List<Move> read(DataInputStream in) throws IOException {
        List<Move> moves = new ArrayList<>();
        for (int left = Wire.readCount(in, MOST_SENT); left > 0; left--) {
            moves.add(new Move(in.readLong(), new Cell(in.readByte(), in.readByte()), in.readByte(), in.readUTF(),
                    in.readBoolean()));
        }
        return moves;
    }
}
