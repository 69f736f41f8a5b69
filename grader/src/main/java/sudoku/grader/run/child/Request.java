package sudoku.grader.run.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One thing for a child to do with the student's program.
 *
 * @param subjects a puzzle's line, or those of a race; the statements to try; or a test class, and then the ids of
 *        any tests to leave out
 * @param limit where a count is to stop
 * @param tests the classes of the suite that a test belongs to
 * @param cpuTime for the whole, or for each test or statement
 * @param patience how much of that may pass without a move on the board, if less than all
 * @param setUp the classes of a notebook's statements, which are run first
 */
public record Request(Kind kind, List<String> subjects, long limit, Map<String, byte[]> tests, Duration cpuTime,
        Optional<Duration> patience, List<String> setUp) {
    /** What can be asked. */
    public enum Kind { SOLVE, COUNT, RACE, TEST, TRY_STATEMENTS }

    /** Solve a puzzle. */
    public static Request solve(String puzzle, Duration cpuTime) {
        return new Request(Kind.SOLVE, List.of(puzzle), 0, Map.of(), cpuTime, Optional.empty(), List.of());
    }

    /** Count a puzzle's solutions. The answer is the number. */
    public static Request count(String puzzle, long limit, Duration cpuTime) {
        return new Request(Kind.COUNT, List.of(puzzle), limit, Map.of(), cpuTime, Optional.empty(), List.of());
    }

    /** Solve all the puzzles, with one class loader. The answer has a line for each board. */
    public static Request race(List<String> puzzles, Duration cpuTime) {
        return new Request(Kind.RACE, puzzles, 0, Map.of(), cpuTime, Optional.empty(), List.of());
    }

    /** Have JUnit run a class of tests, but for some. The reply has a part for each. */
    public static Request test(String testClass, List<String> leftOut, Map<String, byte[]> suite, Duration cpuTime) {
        return new Request(Kind.TEST, Stream.concat(Stream.of(testClass), leftOut.stream()).toList(), 0, suite,
                cpuTime, Optional.empty(), List.of());
    }

    /** Run these statements of a notebook. The reply has a part for each. */
    public static Request tryStatements(List<String> classes, Duration cpuTime) {
        return new Request(Kind.TRY_STATEMENTS, classes, 0, Map.of(), cpuTime, Optional.empty(), List.of());
    }

    /** The same, but stopped once this much processor time has passed without a move. */
    public Request withPatience(Duration time) {
        return new Request(kind, subjects, limit, tests, cpuTime, Optional.of(time), setUp);
    }

    /** The same, after these statements. */
    public Request withSetUp(List<String> statements) {
        return new Request(kind, subjects, limit, tests, cpuTime, patience, statements);
    }

    /** Sends the request. */
    public void writeTo(DataOutputStream out) throws IOException {
        out.writeByte(kind.ordinal());
        Wire.writeTexts(out, subjects);
        out.writeLong(limit);
        Wire.writeClasses(out, tests);
        out.writeLong(cpuTime.toMillis());
        out.writeLong(patience.orElse(Duration.ZERO).toMillis());
        Wire.writeTexts(out, setUp);
        out.flush();
    }

    static Request readFrom(DataInputStream in) throws IOException {
        return new Request(Kind.values()[in.readByte()], Wire.readTexts(in), in.readLong(), Wire.readClasses(in),
                Duration.ofMillis(in.readLong()), timeOrNone(in.readLong()), Wire.readTexts(in));
    }

    private static Optional<Duration> timeOrNone(long millis) {
        return millis == 0 ? Optional.empty() : Optional.of(Duration.ofMillis(millis));
    }
}
