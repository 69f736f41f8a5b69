package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.grader.evidence.CheckRun;
import sudoku.grader.evidence.JudgedTest;
import sudoku.grader.evidence.JudgedTests;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.grade.TestResult;
import sudoku.grader.kinds.Failure;
import sudoku.grader.program.Remark;
import sudoku.runtime.check.CheckReport;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Luck;
import sudoku.runtime.child.Outcome;

/**
 * Says what a lesson's checks show.
 *
 * @param showsHidden whether the findings are for the lesson's author
 */
public record CheckJudge(FailureJudge failures, boolean showsHidden) {
    private static final Mistake NOT_ATTEMPTED = new Mistake(Mistake.Category.FAILED_HIDDEN_TEST, "Not attempted",
            "Replace todo() with your code, run the check, and save the notebook before you hand it in.");

    /** How one check came out. A check that passed has no finding. */
    private record Judged(CheckRun run, Outcome outcome, Optional<Finding> finding) { }

    /** Judges the checks, of which an exercise's visible one comes first. */
    public JudgedTests judge(List<CheckRun> runs) {
        List<Judged> all = runs.stream().map(this::judge).toList();
        List<JudgedTest> tests = all.stream().map(each -> new JudgedTest(
                new TestResult(each.run().compiled().check().name(), each.run().compiled().check().hidden(),
                        each.run().passed()), each.run().exercise(), 0, each.outcome(), detailOf(each))).toList();
        Map<String, Finding> firstOfEach = new LinkedHashMap<>();
        all.forEach(each -> each.finding().ifPresent(finding ->
                firstOfEach.putIfAbsent(each.run().exercise(), finding.about(List.of(each.run().exercise())))));
        return new JudgedTests(tests, List.copyOf(firstOfEach.values()), onHiddenChecks(runs), flagsOn(all), false);
    }

    private List<Finding> onHiddenChecks(List<CheckRun> runs) {
        CheckJudge forStaff = new CheckJudge(failures, true);
        List<Finding> findings = new ArrayList<>();
        for (CheckRun run : runs) {
            Judged judged = forStaff.judge(run);
            if (run.compiled().check().hidden() && judged.outcome() != Outcome.NOT_ATTEMPTED) {
                judged.finding().ifPresent(finding -> findings.add(finding.about(List.of(run.exercise()))));
            }
        }
        return findings;
    }

    private Judged judge(CheckRun run) {
        if (run.passed()) {
            return new Judged(run, Outcome.SOLVED, Optional.empty());
        } else if (!run.compiled().trouble().isEmpty() || run.attempt().isEmpty()) {
            Remark why = showsHidden && !run.compiled().ownError().isEmpty()
                    ? new Remark("The compiler says of " + run.compiled().check().name().replace(".", "'s ") + ": "
                            + run.compiled().ownError())
                    : run.compiled().trouble().stream().findFirst().orElse(new Remark("Its check runs nothing."));
            return failed(run, Outcome.COMPILE_ERROR, new Finding(Mistakes.COMPILE_ERROR, why.text()).at(failures
                    .quotes().quote(why).stream().map(line -> new Finding.Excerpt(line.where(), line.code(), ""))
                    .toList()));
        }
        Attempt attempt = run.attempt().get();
        CheckReport report = CheckReport.in(attempt);
        if (attempt.returned() && report.standing() == CheckReport.Standing.NOT_ATTEMPTED) {
            return new Judged(run, Outcome.NOT_ATTEMPTED,
                    Optional.of(new Finding(NOT_ATTEMPTED, "The code still has its todo().")));
        }
        Failure failure = attempt.returned() ? new Failure(Outcome.WRONG, "",
                new Finding(Mistakes.FAILS_A_TEST.withAdvice(report.hint()), "")) : failures.judge(attempt);
        Finding cause = failure.finding();
        // The code could have put a hidden case into a message of its own, so none is shown.
        if (run.compiled().check().hidden() && !showsHidden) {
            return failed(run, failure.outcome(), new Finding(Mistakes.FAILS_HIDDEN_TESTS.withAdvice("Read the"
                    + " exercise again, and try cases that its visible check leaves out."), "It passes the visible"
                    + " check, and fails a hidden one."));
        }
        String advice = switch (failure.outcome()) {
            case TIMEOUT -> "Look for a loop that cannot end: what must change for it to stop?";
            case FORBIDDEN -> "Take it out of the code that the exercise runs. In your own trials it may stay.";
            default -> report.hint().isEmpty() ? cause.mistake().advice() : report.hint();
        };
        return failed(run, failure.outcome(), new Finding(cause.mistake().withAdvice(advice),
                List.of(), (report.text() + " " + cause.text()).strip(),
                Optional.of(new Finding.Figure(report.svg(), report.grid())), cause.code()));
    }

    /** With the exercise in its title, a mistake is told once for each exercise, and in the lesson's order. */
    private static Judged failed(CheckRun run, Outcome outcome, Finding finding) {
        String what = switch (outcome) {
            case COMPILE_ERROR -> " does not compile";
            case FORBIDDEN -> " uses something that is forbidden";
            default -> " is not right yet";
        };
        return new Judged(run, outcome, Optional.of(finding.as(
                new Mistake(Mistake.Category.FAILED_TEST, run.exercise() + what, finding.mistake().advice()))));
    }

    private static String detailOf(Judged each) {
        String words = switch (each.outcome()) {
            case SOLVED -> "Passed";
            case NOT_ATTEMPTED -> "Not attempted";
            case COMPILE_ERROR -> "Does not compile";
            default -> each.run().compiled().check().hidden() ? "Fails a hidden check" : "Fails its check";
        };
        if (each.run().withoutCell() > 0) {
            words += ", as the notebook stands above cell " + each.run().withoutCell();
        }
        return words + (each.run().helpedBy().isEmpty() ? "."
                : ", with the lesson's own " + String.join(" and ", each.run().helpedBy()) + " in place of yours.");
    }

    private static List<Flag> flagsOn(List<Judged> all) {
        List<Flag> flags = new ArrayList<>();
        List<String> takenOver =
                all.stream().flatMap(each -> each.run().compiled().takenOver().stream()).distinct().toList();
        if (!takenOver.isEmpty()) {
            flags.add(Flag.Kind.UNCLEAR_EVIDENCE.because("it gives its own meaning to a name that the checks use: "
                    + String.join(", ", takenOver)));
        }
        all.stream().filter(each -> each.run().attempt().filter(CheckJudge::wasStillGettingOn).isPresent())
                .forEach(each -> flags.add(
                        Flag.Kind.MAY_HAVE_COST_POINTS.because(each.run().exercise() + " may be only slow")));
        for (Judged each : all) {
            if (!each.run().passed() && each.run().attempt().filter(CheckJudge::hadLuck).isPresent()) {
                flags.add(Flag.Kind.MAY_VARY.because(each.run().exercise() + " fails, and goes by a clock or threads"));
            }
        }
        return flags;
    }

    private static boolean hadLuck(Attempt attempt) {
        return attempt.luck() != Luck.NONE && attempt.end() != Attempt.End.TIMEOUT;
    }

    /** The kernel has a limit for each case, but none for a whole check. */
    private static boolean wasStillGettingOn(Attempt attempt) {
        return attempt.end() == Attempt.End.TIMEOUT
                && attempt.lastProgressAt().multipliedBy(2).compareTo(attempt.cpuTime()) > 0;
    }
}
