package sudoku.runtime.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One thing for a child to do with the student's program.
 *
 * @param target the class of the {@link Caller} for puzzles, or the class of tests
 * @param subjects the puzzles; the ids of any tests to leave out; or the statements to try
 * @param seed what tests may draw their cases from
 * @param tests the classes of the suite that a test belongs to
 * @param cpuTime for all the puzzles, or for each test or statement
 * @param patience how much of that may pass without progress, if less than all
 * @param setUp the classes of a notebook's statements, which are run first
 * @param clockSlowedBy how many times too slowly the program's clock runs
 */
public record Request(Action action, String target, List<String> subjects, long seed, Map<String, byte[]> tests,
        Duration cpuTime, Optional<Duration> patience, List<String> setUp, double clockSlowedBy) {
    /** The system property in which tests find their seed. Student code cannot read it. */
    public static final String SEED_PROPERTY = "course.seed";

    /** Only code that ends early gets a clock that is slowed by more than this, so it needs no more time. */
    private static final int MOST_EXTRA_TIME = 3;

    /** What can be asked. */
    public enum Action { CALL, TEST, TRY_STATEMENTS }

    /** Put these puzzles to the program, one after another. The attempt has an answer for each. */
    public static Request call(Class<? extends Caller> caller, List<String> puzzles, Duration cpuTime) {
        return new Request(Action.CALL, caller.getName(), puzzles, 0, Map.of(), cpuTime, Optional.empty(), List.of(),
                1);
    }

    /** Have JUnit run a class of tests, but for some. The reply has a part for each. */
    public static Request test(String testClass, List<String> leftOut, long seed, Map<String, byte[]> suite,
            Duration cpuTime) {
        return new Request(Action.TEST, testClass, List.copyOf(leftOut), seed, suite, cpuTime, Optional.empty(),
                List.of(), 1);
    }

    /** Run these statements of a notebook. The reply has a part for each. */
    public static Request tryStatements(List<String> classes, Duration cpuTime) {
        return new Request(Action.TRY_STATEMENTS, "", classes, 0, Map.of(), cpuTime, Optional.empty(), List.of(), 1);
    }

    /** This request, but stopped once so much processor time has passed without progress. */
    public Request withPatience(Duration time) {
        return new Request(action, target, subjects, seed, tests, cpuTime, Optional.of(time), setUp, clockSlowedBy);
    }

    /** This request, after these statements. */
    public Request withSetUp(List<String> statements) {
        return new Request(action, target, subjects, seed, tests, cpuTime, patience, statements, clockSlowedBy);
    }

    /** This request, with a clock that runs so many times too slowly, and with more processor time. */
    public Request withClockSlowedBy(double factor) {
        Duration longer = Duration.ofMillis(Math.round(cpuTime.toMillis() * Math.min(factor, MOST_EXTRA_TIME)));
        return new Request(action, target, subjects, seed, tests, longer, patience, setUp, factor);
    }

    /** Sends the request. */
    public void writeTo(DataOutputStream out) throws IOException {
        out.writeByte(action.ordinal());
        out.writeUTF(target);
        Wire.writeTexts(out, subjects);
        out.writeLong(seed);
        Wire.writeClasses(out, tests);
        out.writeLong(cpuTime.toMillis());
        out.writeLong(patience.orElse(Duration.ZERO).toMillis());
        Wire.writeTexts(out, setUp);
        out.writeDouble(clockSlowedBy);
        out.flush();
    }

    static Request readFrom(DataInputStream in) throws IOException {
        return new Request(Action.values()[in.readByte()], in.readUTF(), Wire.readTexts(in), in.readLong(),
                Wire.readClasses(in), Duration.ofMillis(in.readLong()), timeOrNone(in.readLong()), Wire.readTexts(in),
                in.readDouble());
    }

    private static Optional<Duration> timeOrNone(long millis) {
        return millis == 0 ? Optional.empty() : Optional.of(Duration.ofMillis(millis));
    }
}
