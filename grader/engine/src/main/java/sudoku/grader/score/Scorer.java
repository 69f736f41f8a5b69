package sudoku.grader.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import sudoku.grader.assignment.Task;
import sudoku.grader.evidence.Evidence;
import sudoku.grader.evidence.JudgedCode;
import sudoku.grader.evidence.JudgedTest;
import sudoku.grader.evidence.Suspicion;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.Verdict;
import sudoku.grader.kinds.Judgement;
import sudoku.grader.kinds.MethodReport;

/** Turns the evidence on one submission into its grade: points, flags, and what to fix. */
public record Scorer(PointScheme scheme, Evidence evidence) {
    private static final int MOST_SUSPICIONS = 3;

    /** The grade. */
    public Grade grade() {
        JudgedCode code = evidence.code();
        MethodReport method = evidence.puzzles().method();
        List<Verdict> verdicts = evidence.puzzles().judgements().stream().map(Judgement::verdict).toList();
        List<TaskResult> tasks = taskResults();
        WorkPoints work = new WorkPoints(evidence.puzzles().judgements(), scheme.tasks(), tasks);
        List<Credit> credits = Stream.concat(work.credits().stream(),
                Stream.of(forMethod(), forOtherTests(false), forOtherTests(true), forStyle()))
                .filter(credit -> credit.worth() > 0).toList();
        boolean lostPoints = !verdicts.stream().allMatch(Verdict::credited)
                || !tasks.stream().allMatch(TaskResult::passed)
                || credits.stream().anyMatch(credit -> credit.points() < credit.worth());

        List<Finding> findings = new ArrayList<>(findingsBesideThePuzzles());
        findings.addAll(work.findings());
        List<String> remarks = new ArrayList<>(code.remarks());
        remarks.addAll(evidence.puzzles().remarks());
        List<Flag> flags = new ArrayList<>();
        Stream.of(method.flags(), evidence.puzzles().flags(), evidence.tests().flags(), evidence.doubts(), code.flags())
                .forEach(flags::addAll);
        List<Suspicion> suspicions = code.suspicions().stream().filter(each -> lostPoints && mayExplainTheLoss(each))
                .limit(MOST_SUSPICIONS).toList();
        for (Suspicion suspicion : suspicions) {
            flags.add(Flag.Kind.MAY_HAVE_COST_POINTS.because(suspicion.finding().withItsPlace()));
            if (isToBeFixed(suspicion)) {
                findings.add(suspicion.finding());
            } else {
                remarks.add("This may have cost points: " + suspicion.finding().withItsPlace());
            }
        }
        return new Grade(method.seen(), verdicts, tasks, credits,
                evidence.tests().tests().stream().map(JudgedTest::result).toList(),
                new FindingOrder(evidence.puzzles().judgements(), evidence.tests().hasBrokenPart()).with(findings),
                hiddenFindings(), remarks, code.repairs(), List.of(), evidence.raceMillis()).flagged(flags);
    }

    private List<Finding> hiddenFindings() {
        List<Finding> findings = new ArrayList<>();
        evidence.puzzles().judgements().forEach(judgement -> judgement.hiddenFinding().ifPresent(findings::add));
        findings.addAll(evidence.tests().hiddenFindings());
        return findings;
    }

    private List<Finding> findingsBesideThePuzzles() {
        MethodReport method = evidence.puzzles().method();
        List<Finding> ofTests = evidence.tests().findings();
        return Stream.of(method.findings(), ofTests, method.lastResort().filter(any -> ofTests.isEmpty()).stream()
                .toList(), evidence.code().findings()).flatMap(List::stream).toList();
    }

    private boolean mayExplainTheLoss(Suspicion suspicion) {
        return suspicion.strength() != Suspicion.Strength.ALL_OR_NOTHING || !getsAnythingRight();
    }

    private boolean isToBeFixed(Suspicion suspicion) {
        return switch (suspicion.strength()) {
            case STRONG, ALL_OR_NOTHING -> true;
            case IF_NOTHING_WORKS -> !getsAnythingRight();
            case WEAK -> false;
        };
    }

    private List<TaskResult> taskResults() {
        List<TaskResult> results = new ArrayList<>();
        for (Task task : scheme.tasks()) {
            List<String> unmet = results.stream().filter(earlier -> !earlier.passed()).map(TaskResult::name)
                    .filter(task.needs()::contains).toList();
            TaskResult own = resultOf(task);
            results.add(unmet.isEmpty() ? own : own.waitingFor(unmet));
        }
        return results;
    }

    private TaskResult resultOf(Task task) {
        List<JudgedTest> tests = testsOf(task.name());
        long passed = passedAmong(tests);
        boolean all = passed == tests.size();
        boolean counted = scheme.countsWork() && all;
        JudgedTest telling = tests.stream().filter(test -> !test.result().passed()).findFirst().orElse(tests.get(0));
        return new TaskResult(task.name(), evidence.code().notRun().orElse(telling.outcome()),
                task.allOrNothing() && !all ? 0 : task.points() * passed / tests.size(), task.points(),
                tests.stream().anyMatch(test -> test.result().hidden()),
                !telling.detail().isEmpty() ? telling.detail()
                        : tally(tests) + (task.allOrNothing() && !all ? " All must pass." : ""),
                counted ? OptionalLong.of(tests.stream().mapToLong(JudgedTest::work).sum()) : OptionalLong.empty());
    }

    private Credit forOtherTests(boolean hidden) {
        List<JudgedTest> tests = testsOf("").stream().filter(test -> test.result().hidden() == hidden).toList();
        double worth = tests.isEmpty() ? 0 : hidden ? scheme.tests().hidden() : scheme.tests().visible();
        return new Credit(Credit.Reason.TESTS, hidden ? "hidden tests" : "visible tests",
                worth * passedAmong(tests) / Math.max(1, tests.size()), worth, tally(tests), hidden);
    }

    private Credit forMethod() {
        Optional<String> lacking = evidence.puzzles().method().lacking();
        boolean earned = lacking.isEmpty() && getsAnythingRight();
        return new Credit(Credit.Reason.METHOD, "method", earned ? scheme.method() : 0, scheme.method(),
                earned ? "" : lacking.map(words -> "Not seen: " + words + ".").orElse(notYet()));
    }

    /** Otherwise the starter, which breaks no rule, would earn these as it is. */
    private Credit forStyle() {
        JudgedCode code = evidence.code();
        boolean counts = getsAnythingRight();
        return new Credit(Credit.Reason.STYLE, "style", counts ? scheme.style() * code.styleShare() : 0, scheme.style(),
                counts ? code.styleDetail() : notYet());
    }

    private boolean getsAnythingRight() {
        return scheme.hasPuzzles() ? evidence.puzzles().solvedAny() : passedAmong(evidence.tests().tests()) > 0;
    }

    private String notYet() {
        return evidence.code().notRun().isPresent() ? ""
                : scheme.hasPuzzles() ? "Counts once a puzzle is solved." : "Counts once a test passes.";
    }

    private List<JudgedTest> testsOf(String task) {
        return evidence.tests().tests().stream().filter(test -> test.task().equals(task)).toList();
    }

    private static long passedAmong(List<JudgedTest> tests) {
        return tests.stream().filter(test -> test.result().passed()).count();
    }

    private static String tally(List<JudgedTest> tests) {
        return passedAmong(tests) + " of " + tests.size() + " passed.";
    }
}
