package sudoku.grader;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import sudoku.grader.child.Caller;
import sudoku.grader.child.Request;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.evidence.CheckRun;
import sudoku.grader.evidence.Evidence;
import sudoku.grader.evidence.JudgedCode;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.MethodSeen;
import sudoku.grader.judge.CheckJudge;
import sudoku.grader.judge.Doubts;
import sudoku.grader.judge.FailureJudge;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.MethodReport;
import sudoku.grader.program.CompiledCheck;
import sudoku.grader.program.Suite;
import sudoku.grader.run.Session;

/** One notebook's run through a lesson's checks. Each check has the notebook afresh. */
record LessonRun(List<CheckRun> checks, FailureJudge failures, boolean showsHidden) implements PaperRun {
    /** The checks are the kernel's. The kit starts from the kernel's jar, so they are there when the grader runs. */
    private static final String CALLER = "sudoku.kernel.check.CheckCaller";
    /** The assignment's limit is for one case, and a check has many. */
    private static final int LIMITS_FOR_A_CHECK = 5;

    /** Runs these checks of the program in this session. */
    static LessonRun of(List<CompiledCheck> checks, Session session, FailureJudge failures, List<String> helpedBy) {
        Duration limit = failures.limits().cpuTime();
        return new LessonRun(checks.stream().map(check -> new CheckRun(check,
                Optional.of(check.statements()).filter(statements -> !statements.isEmpty()).map(statements ->
                        session.attempt(Request.call(caller(), List.of(String.join(" ", statements)),
                                limit.multipliedBy(LIMITS_FOR_A_CHECK)).withPatience(limit))), helpedBy)).toList(),
                failures, false);
    }

    /** The class that runs a check in the child. */
    static Class<? extends Caller> caller() {
        try {
            return Class.forName(CALLER).asSubclass(Caller.class);
        } catch (ClassNotFoundException e) {
            throw new GraderFault("The kernel's jar is missing from the kit", e);
        }
    }

    /** The earlier exercises that fail, and that this one builds on and may be failing for. */
    List<String> failuresBehind(String exercise) {
        return checks.stream().filter(run -> run.exercise().equals(exercise) && !run.passed())
                .flatMap(run -> run.compiled().buildsOn().stream()).distinct()
                .filter(earlier -> checks.stream().anyMatch(run -> run.exercise().equals(earlier)
                        && (!run.passed() || !run.helpedBy().isEmpty()))).toList();
    }

    /** This run, with the other's checks in place of its own of the same names, if they all pass. */
    LessonRun improvedBy(LessonRun other) {
        return !other.checks.stream().allMatch(CheckRun::passed) ? this
                : new LessonRun(checks.stream().map(run -> other.checks.stream()
                        .filter(again -> again.compiled().check().equals(run.compiled().check())).findFirst()
                        .orElse(run)).toList(), failures, showsHidden);
    }

    /** This run, with the cases of hidden checks shown. */
    LessonRun forItsAuthor() {
        return new LessonRun(checks, failures, true);
    }

    @Override
    public Evidence evidence(JudgedCode code, boolean withHidden) {
        List<CheckRun> shown = checks.stream().filter(run -> withHidden || !run.compiled().check().hidden()).toList();
        List<TestRun> attempts = shown.stream().flatMap(run -> run.attempt().stream().map(attempt -> new TestRun(
                run.compiled().check().name(), run.compiled().check().hidden(), run.exercise(), Suite.NONE, attempt)))
                .toList();
        return new Evidence(code, new JudgedPuzzles(List.of(), MethodReport.of(MethodSeen.NOT_WATCHED)),
                new CheckJudge(failures, showsHidden).judge(shown),
                new Doubts(List.of(), attempts, List.of(), failures).flags(),
                OptionalLong.empty());
    }
}
