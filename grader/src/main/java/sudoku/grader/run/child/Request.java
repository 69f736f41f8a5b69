package sudoku.grader.run.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * One thing for a child to do with the student's program.
 *
 * @param subject a puzzle's line; for a race, a line for each puzzle; for a test, its {@code Class#method}
 * @param limit where a count is to stop
 * @param tests the classes of the suite that a test belongs to
 * @param patience how much of the processor time may pass without a move on the board
 */
public record Request(Kind kind, String subject, long limit, Map<String, byte[]> tests, Duration cpuTime,
        Duration patience) {
    /** What can be asked. */
    public enum Kind { SOLVE, COUNT, TEST, PLAIN_TEST, RACE }

    /** Solve a puzzle. */
    public static Request solve(String puzzle, Duration cpuTime, Duration patience) {
        return new Request(Kind.SOLVE, puzzle, 0, Map.of(), cpuTime, patience);
    }

    /** Count a puzzle's solutions. The answer is the number. */
    public static Request count(String puzzle, long limit, Duration cpuTime) {
        return new Request(Kind.COUNT, puzzle, limit, Map.of(), cpuTime, cpuTime);
    }

    /** Run one test method, through JUnit unless it is plain. It passes if the attempt returns. */
    public static Request test(String name, boolean plain, Map<String, byte[]> suite, Duration cpuTime) {
        return new Request(plain ? Kind.PLAIN_TEST : Kind.TEST, name, 0, suite, cpuTime, cpuTime);
    }

    /** Solve all the puzzles, with one class loader. The answer has a line for each board. */
    public static Request race(List<String> puzzles, Duration cpuTime) {
        return new Request(Kind.RACE, String.join("\n", puzzles), 0, Map.of(), cpuTime, cpuTime);
    }

    /** When to give up on code that is neither asleep nor getting the processor, as on a machine with no time left. */
    public Duration wallTime() {
        return cpuTime.multipliedBy(20).plusSeconds(20);
    }

    /** Sends the request. */
    public void writeTo(DataOutputStream out) throws IOException {
        out.writeByte(kind.ordinal());
        Wire.writeText(out, subject);
        out.writeLong(limit);
        Wire.writeClasses(out, tests);
        out.writeLong(cpuTime.toMillis());
        out.writeLong(patience.toMillis());
        out.flush();
    }

    static Request readFrom(DataInputStream in) throws IOException {
        return new Request(Kind.values()[in.readByte()], Wire.readText(in), in.readLong(), Wire.readClasses(in),
                Duration.ofMillis(in.readLong()), Duration.ofMillis(in.readLong()));
    }
}
