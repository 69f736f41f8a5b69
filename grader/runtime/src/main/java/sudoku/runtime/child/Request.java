package sudoku.runtime.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One thing for a child to do with the student's program, and the conditions under which it does so.
 *
 * @param cpuTime for all the puzzles, for the check, or for each test or statement
 * @param patience how much of that may pass without progress, if less than all
 * @param setUp the classes of a notebook's statements, which are run first
 * @param clockSlowedBy how many times too slowly the program's clock runs
 * @param steps how many the program may take, if they are limited. Its clock then goes by its steps.
 */
public record Request(Action action, Duration cpuTime, Optional<Duration> patience, List<String> setUp,
        double clockSlowedBy, OptionalLong steps) {
    /** The system property in which tests find their seed. Student code cannot read it. */
    public static final String SEED_PROPERTY = "course.seed";

    /** Only code that ends early gets a clock that is slowed by more than this, so it needs no more time. */
    private static final int MOST_EXTRA_TIME = 3;

    private Request(Action action, Duration cpuTime) {
        this(action, cpuTime, Optional.empty(), List.of(), 1, OptionalLong.empty());
    }

    /** Put these puzzles to the program, one after another. The attempt has an answer for each. */
    public static Request call(Class<? extends Caller> caller, List<String> puzzles, Duration cpuTime) {
        return new Request(new Action.SolvePuzzles(caller.getName(), puzzles), cpuTime);
    }

    /** Have JUnit run a class of tests, except those whose ids are left out. The reply has a part for each. */
    public static Request test(String testClass, List<String> leftOut, long seed, Map<String, byte[]> suite,
            Duration cpuTime) {
        return new Request(new Action.RunTests(testClass, List.copyOf(leftOut), seed, suite), cpuTime);
    }

    /** Run the statements of a notebook that are in these classes. The reply has a part for each. */
    public static Request tryStatements(List<String> classes, Duration cpuTime) {
        return new Request(new Action.TryStatements(classes), cpuTime);
    }

    /** Run the check whose statements are in these classes. */
    public static Request check(Class<? extends StatementCaller> caller, List<String> classes, Duration cpuTime) {
        return new Request(new Action.RunCheck(caller.getName(), classes), cpuTime);
    }

    /** This request, but stopped once so much processor time has passed without progress. */
    public Request withPatience(Duration time) {
        return new Request(action, cpuTime, Optional.of(time), setUp, clockSlowedBy, steps);
    }

    /** This request, after these statements. */
    public Request withSetUp(List<String> statements) {
        return new Request(action, cpuTime, patience, statements, clockSlowedBy, steps);
    }

    /** This request, with a clock that runs so many times too slowly, and with more processor time. */
    public Request withClockSlowedBy(double factor) {
        long longerMillis = Math.round(cpuTime.toMillis() * Math.min(factor, MOST_EXTRA_TIME));
        return new Request(action, Duration.ofMillis(longerMillis), patience, setUp, factor, steps);
    }

    /** This request, but stopped after so many steps. */
    public Request withSteps(long most) {
        return new Request(action, cpuTime, patience, setUp, clockSlowedBy, OptionalLong.of(most));
    }

    /** Sends the request. */
    public void writeTo(DataOutputStream out) throws IOException {
        action.writeTo(out);
        Wire.writeTime(out, cpuTime);
        Wire.writeTime(out, patience.orElse(Duration.ZERO));
        Wire.writeTexts(out, setUp);
        out.writeDouble(clockSlowedBy);
        out.writeLong(steps.orElse(0));
        out.flush();
    }

    static Request readFrom(DataInputStream in) throws IOException {
        Action action = Action.readFrom(in);
        Duration cpuTime = Wire.readTime(in);
        Duration patienceOrZero = Wire.readTime(in);
        List<String> setUp = Wire.readTexts(in);
        double clockSlowedBy = in.readDouble();
        long stepsOrZero = in.readLong();
        Optional<Duration> patience = patienceOrZero.isZero() ? Optional.empty() : Optional.of(patienceOrZero);
        OptionalLong steps = stepsOrZero == 0 ? OptionalLong.empty() : OptionalLong.of(stepsOrZero);
        return new Request(action, cpuTime, patience, setUp, clockSlowedBy, steps);
    }
}
