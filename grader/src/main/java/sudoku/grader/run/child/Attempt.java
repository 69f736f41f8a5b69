package sudoku.grader.run.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import sudoku.Cell;
import sudoku.Move;

/**
 * What a solver did with one puzzle. It says nothing of right and wrong: the grader alone decides that.
 *
 * @param standing the placements that were on the board at the end, earliest first
 * @param detail what went wrong and at which of the student's lines, unless the solver returned
 */
public record Attempt(End end, List<Move> standing, String detail) {
    private static final int MOST_MOVES = 25 * 25;

    /** How the solver's turn ended. */
    public enum End { RETURNED, TIMEOUT, OUT_OF_MEMORY, CRASHED }

    public Attempt {
        standing = List.copyOf(standing);
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(end.name());
        out.writeUTF(detail);
        out.writeInt(standing.size());
        for (Move move : standing) {
            out.writeLong(move.number());
            out.writeByte(move.cell().row());
            out.writeByte(move.cell().column());
            out.writeByte(move.digit());
            out.writeUTF(move.reason());
            out.writeBoolean(move.byFill());
        }
    }

    /**
     * Receives an attempt.
     *
     * @throws IOException also if the bytes are not an attempt, since student code shares the child's output
     */
    public static Attempt readFrom(DataInputStream in) throws IOException {
        try {
            End end = End.valueOf(in.readUTF());
            String detail = in.readUTF();
            List<Move> standing = new ArrayList<>();
            for (int left = Math.min(in.readInt(), MOST_MOVES); left > 0; left--) {
                standing.add(new Move(in.readLong(), new Cell(in.readByte(), in.readByte()), in.readByte(),
                        in.readUTF(), in.readBoolean()));
            }
            return new Attempt(end, standing, detail);
        } catch (IllegalArgumentException e) {
            throw new IOException("The child's answer makes no sense.", e);
        }
    }
}
