package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.Flag;
import sudoku.grader.kinds.ProblemRun;
import sudoku.runtime.child.Attempt;

/**
 * Flags a program for how its attempts ended: at a forbidden call, close to a time limit, or with its JVM gone.
 *
 * @param probes its attempts on the puzzles that a judge put to it, which earn no points
 */
public record AttemptFlags(List<ProblemRun> problems, List<TestRun> tests, List<Attempt> probes,
        FailureJudge failures) {
    /** Processor time varies by about this much between runs, so a result above this share of the limit could too. */
    private static final double CLOSE_TO_THE_LIMIT = 0.8;

    /** The flags. */
    public List<Flag> flags() {
        List<Flag> flags = new ArrayList<>();
        Optional<Attempt> refused = firstRefused();
        if (refused.isPresent()) {
            flags.add(Flag.Kind.BROKEN_RULE.because("forbidden call: " + failures.judge(refused.get()).detail()));
        }
        List<ProblemRun> timed = problems.stream().filter(run -> !run.problem().puzzle().hasTargets()).toList();
        String close = namesWhere(timed, this::isCloseToTheLimit);
        if (!close.isEmpty()) {
            flags.add(Flag.Kind.MAY_VARY.because("close to the time limit on " + close));
        }
        String timedOut = namesWhere(problems, attempt -> attempt.end() == Attempt.End.TEST_TIMEOUT);
        if (!timedOut.isEmpty()) {
            flags.add(Flag.Kind.MAY_VARY.because("a test's own timeout expired in " + timedOut));
        }
        String lost = namesWhere(problems, attempt -> attempt.end() == Attempt.End.LOST);
        if (!lost.isEmpty()) {
            flags.add(Flag.Kind.NOT_RUN.because("its JVM ended without an answer on " + lost));
        }
        return flags;
    }

    private Optional<Attempt> firstRefused() {
        List<Attempt> all = new ArrayList<>();
        all.addAll(problems.stream().map(ProblemRun::attempt).toList());
        all.addAll(tests.stream().map(TestRun::attempt).toList());
        all.addAll(probes);
        return all.stream().filter(attempt -> attempt.end() == Attempt.End.REFUSED).findFirst();
    }

    private boolean isCloseToTheLimit(Attempt attempt) {
        double closeMillis = CLOSE_TO_THE_LIMIT * failures.limits().cpuTime().toMillis();
        return attempt.end() == Attempt.End.RETURNED_LATE
                || attempt.returned() && attempt.cpuTime().toMillis() > closeMillis;
    }

    /** The names of these problems and of the tests that have such an attempt, with commas between them. */
    private String namesWhere(List<ProblemRun> runs, Predicate<Attempt> isSuch) {
        StringJoiner names = new StringJoiner(", ");
        for (ProblemRun run : runs) {
            if (isSuch.test(run.attempt())) {
                names.add(run.problem().name());
            }
        }
        for (TestRun run : tests) {
            if (isSuch.test(run.attempt())) {
                names.add(run.name());
            }
        }
        return names.toString();
    }
}
