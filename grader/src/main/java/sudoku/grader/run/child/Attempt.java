package sudoku.grader.run.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import sudoku.Cell;
import sudoku.Move;

/**
 * What a student's code did with one {@link Request}. It says nothing of right and wrong: the grader alone decides.
 *
 * @param standing the placements that were on the board at the end, earliest first
 * @param moves how many changes were made to the board in all
 * @param answer what a count or a race came to
 * @param printed the start of what the code printed
 */
public record Attempt(End end, List<Move> standing, long moves, String answer, Fault fault, String printed,
        Duration cpuTime) {
    private static final int MOST_MOVES = 25 * 25;

    /** How the turn ended. */
    public enum End {
        RETURNED,
        /** It used up its processor time. */
        TIMEOUT,
        /** It slept or waited for longer than it may work. */
        ASLEEP,
        OUT_OF_MEMORY,
        /** It threw. For a test, that includes a failed assertion. */
        CRASHED,
        /** It called {@code System.exit}. */
        EXITED,
        TOO_MANY_THREADS,
        /** It reached a method that the allow-list had emptied. */
        REFUSED,
        /** The child died, or answered nonsense. */
        LOST
    }

    public Attempt {
        standing = List.copyOf(standing);
    }

    /** An attempt of which nothing is known but how it ended. */
    public static Attempt endedBy(End end) {
        return new Attempt(end, List.of(), 0, "", Fault.NONE, "", Duration.ZERO);
    }

    /** Whether the code came back by itself, without throwing. */
    public boolean returned() {
        return end == End.RETURNED;
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(end.name());
        out.writeInt(standing.size());
        for (Move move : standing) {
            out.writeLong(move.number());
            out.writeByte(move.cell().row());
            out.writeByte(move.cell().column());
            out.writeByte(move.digit());
            out.writeUTF(move.reason());
            out.writeBoolean(move.byFill());
        }
        out.writeLong(moves);
        Wire.writeText(out, answer);
        fault.writeTo(out);
        out.writeUTF(printed);
        out.writeLong(cpuTime.toMillis());
    }

    /**
     * Receives an attempt.
     *
     * @throws IOException also if the bytes are not an attempt
     */
    public static Attempt readFrom(DataInputStream in) throws IOException {
        try {
            End end = End.valueOf(in.readUTF());
            List<Move> standing = new ArrayList<>();
            for (int left = Wire.readCount(in, MOST_MOVES); left > 0; left--) {
                standing.add(new Move(in.readLong(), new Cell(in.readByte(), in.readByte()), in.readByte(),
                        in.readUTF(), in.readBoolean()));
            }
            return new Attempt(end, standing, in.readLong(), Wire.readText(in), Fault.readFrom(in), in.readUTF(),
                    Duration.ofMillis(in.readLong()));
        } catch (IllegalArgumentException e) {
            throw new IOException("The child's answer makes no sense.", e);
        }
    }
}
