package sudoku.runtime.board;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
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
 */
public record Moves(List<Move> standing, long count, List<Move> first) {
    /** No change at all. */
    public static final Moves NONE = new Moves(List.of(), 0, List.of());

    public Moves {
        standing = List.copyOf(standing);
        first = List.copyOf(first);
    }

    /** The moves in the board's history. */
    public static Moves on(Board board) {
        History history = board.history();
        List<Move> standing = history.standing();
        boolean tookBack = history.count() > standing.size();
        boolean leftEmptyCells = standing.size() < emptyAtFirst(history);
        List<Move> first = tookBack && leftEmptyCells ? history.moves() : List.of();
        return new Moves(standing, history.count(), first);
    }

    /**
     * The moves that {@link #toText} wrote.
     *
     * @throws IOException if the text is anything else
     */
    public static Moves parse(String text) throws IOException {
        try {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text)));
            List<Move> standing = read(in);
            long count = in.readLong();
            List<Move> first = read(in);
            return new Moves(standing, count, first);
        } catch (IllegalArgumentException e) {
            throw new IOException("These are no moves.", e);
        }
    }

    /** Whether any digit was erased or overwritten, which a solver that only deduces never needs. */
    public boolean tookBack() {
        return count > standing.size();
    }

    /** The moves as one word, to be sent to the grader. */
    public String toText() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            write(standing, out);
            out.writeLong(count);
            write(first, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static int emptyAtFirst(History history) {
        int empty = 0;
        for (char symbol : history.start().line().toCharArray()) {
            if (symbol == '.') {
                empty++;
            }
        }
        return empty;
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
        int count = in.readInt();
        for (int index = 0; index < count; index++) {
            long number = in.readLong();
            Cell cell = new Cell(in.readByte(), in.readByte());
            int digit = in.readByte();
            String reason = in.readUTF();
            boolean byFill = in.readBoolean();
            moves.add(new Move(number, cell, digit, reason, byFill));
        }
        return moves;
    }
}
