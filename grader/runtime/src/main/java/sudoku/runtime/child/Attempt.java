package sudoku.runtime.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import sudoku.runtime.drawing.Illustration;

/**
 * What a student's code did with one {@link Request}, or with one {@link Part} of it. It says nothing of right and
 * wrong: the grader alone decides.
 *
 * @param work the steps that it took, if they are counted
 * @param lastProgressAt roughly how much processor time had passed when it was last seen to make progress
 * @param answers what its {@link Caller} made of each puzzle that was begun
 * @param printed the start of what the code printed, apart from any answer
 * @param luck what, besides the code and its input, can have decided how it went
 * @param drawings what a failed test or check expected, and what it got
 */
public record Attempt(End end, Fault fault, Duration cpuTime, long work, Duration lastProgressAt, List<String> answers,
        String printed, Luck luck, List<Illustration> drawings) {
    /** An answer may have this many bytes. Of a longer one, only a part is kept. */
    public static final int LONGEST_ANSWER = 1_000_000;

    private static final int MOST_DRAWINGS = 1_000;

    /** How the code ended. */
    public enum End {
        RETURNED,
        /** It returned, but only just after its processor time was up. */
        RETURNED_LATE,
        /** It used up its processor time. */
        TIMEOUT,
        /** It took all the steps that the request allows. */
        OUT_OF_STEPS,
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
        return of(end, Fault.NONE, Duration.ZERO, 0, Luck.NONE);
    }

    /** An attempt without its answers and its output, which only the whole request has. */
    static Attempt of(End end, Fault fault, Duration cpuTime, long work, Luck luck) {
        return new Attempt(end, fault, cpuTime, work, Duration.ZERO, List.of(), "", luck, List.of());
    }

    /** Whether the code came back by itself and in time, without throwing. */
    public boolean returned() {
        return end == End.RETURNED;
    }

    /** Whether it was still at work when its processor time was up. */
    public boolean ranOutOfTime() {
        return end == End.TIMEOUT || end == End.RETURNED_LATE;
    }

    /** Whether another run would get just as far: neither the machine's speed nor luck had a part in it. */
    public boolean isRepeatable() {
        return end != End.TIMEOUT && end != End.ASLEEP && luck == Luck.NONE;
    }

    /** The answer to the last puzzle; empty if there is none. */
    public String answer() {
        return answers.isEmpty() ? "" : answers.get(answers.size() - 1);
    }

    Attempt withDrawings(List<Illustration> made) {
        return new Attempt(end, fault, cpuTime, work, lastProgressAt, answers, printed, luck, made);
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeByte(end.ordinal());
        fault.writeTo(out);
        Wire.writeTime(out, cpuTime);
        out.writeLong(work);
        Wire.writeTime(out, lastProgressAt);
        Wire.writeTexts(out, answers);
        out.writeUTF(printed);
        out.writeByte(luck.ordinal());
        out.writeInt(drawings.size());
        for (Illustration drawing : drawings) {
            Wire.writeText(out, drawing.caption());
            Wire.writeText(out, drawing.svg());
            Wire.writeText(out, drawing.text());
        }
    }

    static Attempt readFrom(DataInputStream in) throws IOException {
        End end = Wire.readConstant(in, End.values());
        Fault fault = Fault.readFrom(in);
        Duration cpuTime = Wire.readTime(in);
        long work = in.readLong();
        Duration lastProgressAt = Wire.readTime(in);
        List<String> answers = Wire.readTexts(in);
        String printed = in.readUTF();
        Luck luck = Wire.readConstant(in, Luck.values());
        int count = Wire.readCount(in, MOST_DRAWINGS);
        List<Illustration> drawings = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            drawings.add(new Illustration(Wire.readText(in), Wire.readText(in), Wire.readText(in)));
        }
        return new Attempt(end, fault, cpuTime, work, lastProgressAt, answers, printed, luck, drawings);
    }
}
