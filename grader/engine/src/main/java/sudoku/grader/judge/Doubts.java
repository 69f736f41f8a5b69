package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.Flag;
import sudoku.grader.kinds.Response;
import sudoku.runtime.child.Attempt;

/**
 * The reasons why a program's points might have come out otherwise. Each is a flag for the instructor.
 *
 * @param further its attempts on the puzzles that a judge put to it, which earn no points
 */
public record Doubts(List<Response> responses, List<TestRun> tests, List<Attempt> further, FailureJudge failures) {
    /** Processor time varies by about this much between runs, so a result above this share of the limit could too. */
    private static final double CLOSE_TO_THE_LIMIT = 0.8;

    /** A puzzle or a test, and how the program did on it. */
    private record NamedAttempt(String name, Attempt attempt) {
    }

    /** The flags. */
    public List<Flag> flags() {
        List<Flag> flags = new ArrayList<>();
        Stream.concat(attempts().map(NamedAttempt::attempt), further.stream())
                .filter(attempt -> attempt.end() == Attempt.End.REFUSED).findFirst()
                .ifPresent(attempt -> flags.add(
                        Flag.Kind.BROKEN_RULE.because("forbidden call: " + failures.judge(attempt).detail())));
        double close = CLOSE_TO_THE_LIMIT * failures.limits().cpuTime().toMillis();
        addIfAny(flags, Flag.Kind.MAY_VARY, "close to the time limit on ",
                attempt -> attempt.end() == Attempt.End.RETURNED_LATE
                        || attempt.returned() && attempt.cpuTime().toMillis() > close);
        addIfAny(flags, Flag.Kind.MAY_VARY, "a test's own timeout expired in ",
                attempt -> attempt.end() == Attempt.End.TEST_TIMEOUT);
        addIfAny(flags, Flag.Kind.NOT_RUN, "its JVM ended without an answer on ",
                attempt -> attempt.end() == Attempt.End.LOST);
        return flags;
    }

    private void addIfAny(List<Flag> flags, Flag.Kind kind, String start, Predicate<Attempt> doubtful) {
        List<String> names = attempts().filter(each -> doubtful.test(each.attempt())).map(NamedAttempt::name).toList();
        if (!names.isEmpty()) {
            flags.add(kind.because(start + String.join(", ", names)));
        }
    }

    private Stream<NamedAttempt> attempts() {
        return Stream.concat(responses.stream().map(each -> new NamedAttempt(each.problem().name(), each.attempt())),
                tests.stream().map(each -> new NamedAttempt(each.name(), each.attempt())));
    }
}
