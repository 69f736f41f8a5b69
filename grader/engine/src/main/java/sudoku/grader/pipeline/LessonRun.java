package sudoku.grader.pipeline;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import sudoku.cells.lesson.LessonCheck;
import sudoku.grader.evidence.CheckRun;
import sudoku.grader.evidence.Evidence;
import sudoku.grader.evidence.JudgedCode;
import sudoku.grader.evidence.JudgedTests;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.Flag;
import sudoku.grader.judge.AttemptFlags;
import sudoku.grader.judge.CheckJudge;
import sudoku.grader.judge.FailureJudge;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.CompiledCheck;
import sudoku.grader.program.Suite;
import sudoku.grader.run.Session;
import sudoku.runtime.check.CheckCaller;
import sudoku.runtime.check.CheckReport;
import sudoku.runtime.check.OffLimits;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Request;

/** One notebook's run through a lesson's checks. Each check has the notebook afresh. */
record LessonRun(List<CheckRun> checks, FailureJudge failures) implements FinishedRun {
    /** In place of the number of the cell from which a notebook was left out, when all of it was run. */
    static final int NO_CELL = 0;

    /** The assignment's limit is for one case, and a check has many. */
    private static final int LIMITS_FOR_A_CHECK = 5;

    /** Runs these checks of the program in this session. */
    static LessonRun of(List<CompiledCheck> checks, Session session, FailureJudge failures, List<String> helpedBy) {
        Duration limit = failures.limits().cpuTime();
        List<CheckRun> runs = new ArrayList<>();
        for (CompiledCheck check : checks) {
            Optional<Attempt> attempt = Optional.empty();
            if (!check.statements().isEmpty()) {
                Request request = CheckCaller.requestFor(check.statements(), limit.multipliedBy(LIMITS_FOR_A_CHECK));
                attempt = Optional.of(session.attempt(request.withPatience(limit)));
            }
            runs.add(new CheckRun(check, attempt, helpedBy, NO_CELL));
        }
        return new LessonRun(runs, failures);
    }

    /** The names of the exercises that fail. */
    List<String> failing() {
        return checks.stream().filter(run -> !run.passed()).map(CheckRun::exercise).distinct().toList();
    }

    /** The earlier exercises that fail, and that this one builds on and may be failing for. */
    List<String> failuresBehind(String exercise) {
        Set<String> builtOn = new LinkedHashSet<>();
        for (CheckRun run : checksOf(exercise)) {
            if (!run.passed()) {
                builtOn.addAll(run.compiled().buildsOn());
            }
        }
        return builtOn.stream().filter(this::failsWithoutHelp).toList();
    }

    /**
     * This run, with the other's checks of an exercise in place of its own, if they all pass.
     *
     * @param withoutCell the cell from which the other had the notebook left out, or {@link #NO_CELL}
     */
    LessonRun improvedBy(LessonRun other, String exercise, int withoutCell) {
        if (other.failing().contains(exercise)) {
            return this;
        }
        List<CheckRun> best = new ArrayList<>(checks);
        for (CheckRun again : other.checksOf(exercise)) {
            CheckRun better = new CheckRun(again.compiled(), again.attempt(), again.helpedBy(), withoutCell);
            best.replaceAll(run -> run.compiled().check().equals(again.compiled().check()) ? better : run);
        }
        return new LessonRun(best, failures);
    }

    /**
     * Warns of the lesson's code that took the place of the student's version, where a check may have failed for it.
     */
    List<Caveat> caveats() {
        List<Caveat> caveats = new ArrayList<>();
        for (CheckRun run : checks) {
            if (!run.passed() && checksOf(run.exercise()).stream().noneMatch(LessonRun::failsWithAnyGivenCode)) {
                caveats.addAll(run.compiled().restored().stream().map(Caveat::new).toList());
            }
        }
        return caveats;
    }

    @Override
    public Evidence evidence(JudgedCode code, Shown shown) {
        List<CheckRun> shownChecks = new ArrayList<>();
        List<TestRun> attempts = new ArrayList<>();
        for (CheckRun run : checks) {
            LessonCheck check = run.compiled().check();
            if (check.hidden() && !shown.includesHidden()) {
                continue;
            }
            shownChecks.add(run);
            if (run.attempt().isPresent()) {
                attempts.add(
                        new TestRun(check.name(), check.hidden(), run.exercise(), Suite.NONE, run.attempt().get()));
            }
        }
        JudgedTests judged = new CheckJudge(failures, shown == Shown.HIDDEN_CASES_TOO).judge(shownChecks);
        List<Flag> flags = new AttemptFlags(List.of(), attempts, List.of(), failures).flags();
        return new Evidence(code, JudgedPuzzles.NONE, judged, flags, OptionalLong.empty());
    }

    /** Whether the answer is still a stub, or calls what is off limits. */
    private static boolean failsWithAnyGivenCode(CheckRun run) {
        if (run.attempt().isEmpty() || !run.attempt().get().returned()) {
            return false;
        }
        CheckReport report = CheckReport.in(run.attempt().get());
        return report.standing() == CheckReport.Standing.NOT_ATTEMPTED
                || OffLimits.isBlamedIn(report);
    }

    private List<CheckRun> checksOf(String exercise) {
        return checks.stream().filter(run -> run.exercise().equals(exercise)).toList();
    }

    private boolean failsWithoutHelp(String exercise) {
        return checksOf(exercise).stream().anyMatch(run -> !run.passed() || !run.helpedBy().isEmpty());
    }
}
