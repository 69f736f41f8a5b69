package sudoku.grader;

import java.time.Duration;
import java.util.ArrayList;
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
                                limit.multipliedBy(LIMITS_FOR_A_CHECK)).withPatience(limit))), helpedBy, 0))
                .toList(),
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

    /** The names of the exercises that fail. */
    List<String> failing() {
        return checks.stream().filter(run -> !run.passed()).map(CheckRun::exercise).distinct().toList();
    }

    /**
     * This run, with the other's checks of an exercise in place of its own, if they all pass.
     *
     * @param withoutCell the cell from which the other had the notebook left out; 0 if it had all
     */
    LessonRun improvedBy(LessonRun other, String exercise, int withoutCell) {
        if (other.failing().contains(exercise)) {
            return this;
        }
        List<CheckRun> best = new ArrayList<>(checks);
        for (CheckRun again : other.checks) {
            if (again.exercise().equals(exercise)) {
                CheckRun better = new CheckRun(again.compiled(), again.attempt(), again.helpedBy(), withoutCell);
                best.replaceAll(run -> run.compiled().check().equals(again.compiled().check()) ? better : run);
            }
        }
        return new LessonRun(best, failures, showsHidden);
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
