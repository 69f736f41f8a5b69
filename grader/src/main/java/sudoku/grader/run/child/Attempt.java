package sudoku.grader.run.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import sudoku.Move;

/**
 * What a student's code did with one {@link Request}, or with one {@link Part} of it. It says nothing of right and
 * wrong: the grader alone decides.
 *
 * @param answer what a count or a race came to
 * @param printed the start of what the code printed
 */
public record Attempt(End end, Fault fault, Duration cpuTime, Moves moves, String answer, String printed) {
    /** How the code ended. */
    public enum End {
        RETURNED,
        /** It returned, but only just after its processor time was up. */
        RETURNED_LATE,
        /** It used up its processor time. */
        TIMEOUT,
        /** It slept or waited for longer than it may work. */
        ASLEEP,
        OUT_OF_MEMORY,
        /** It threw. For a test, that includes a failed assertion. */
        CRASHED,
        /** It threw after reading standard input, which is empty. */
        NO_INPUT,
        /** It called {@code System.exit}. */
        EXITED,
        TOO_MANY_THREADS,
        /** It came to a call that the allow-list forbids. */
        REFUSED,
        /** It called a method of a notebook that names something which no cell declares. */
        UNRESOLVED,
        /** A test's own timeout expired on the wall clock. */
        TEST_TIMEOUT,
        /** The machine kept the code from running, or killed its JVM. This is never the student's doing. */
        HELD_UP,
        /** The child ended by itself without an answer. */
        LOST
    }

    /** An attempt of which nothing is known but how it ended. */
    public static Attempt endedBy(End end) {
        return new Attempt(end, Fault.NONE, Duration.ZERO, Moves.NONE, "", "");
    }

    /** Whether the code came back by itself and in time, without throwing. */
    public boolean returned() {
        return end == End.RETURNED;
    }

    /** The placements that were on the board at the end, earliest first. */
    public List<Move> standing() {
        return moves.standing();
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeByte(end.ordinal());
        fault.writeTo(out);
        out.writeLong(cpuTime.toMillis());
        moves.writeTo(out);
        Wire.writeText(out, answer);
        out.writeUTF(printed);
    }

    static Attempt readFrom(DataInputStream in) throws IOException {
        return new Attempt(End.values()[in.readByte()], Fault.readFrom(in), Duration.ofMillis(in.readLong()),
                Moves.readFrom(in), Wire.readText(in), in.readUTF());
    }
}
