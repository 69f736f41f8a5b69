package sudoku.grader.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.grader.evidence.Evidence;
import sudoku.grader.evidence.JudgedCode;
import sudoku.grader.evidence.JudgedTest;
import sudoku.grader.evidence.PossibleCause;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Findings;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.GradingNotes;
import sudoku.grader.grade.MethodSeen;
import sudoku.grader.grade.Scoresheet;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.Verdict;
import sudoku.grader.kinds.JudgedProblem;
import sudoku.grader.kinds.MethodReport;

/** Turns the evidence on one submission into its grade: points, flags, and what to fix. */
public record Scorer(PointScheme scheme, Evidence evidence) {
    private static final int MOST_CAUSES_TOLD = 3;

    /** The grade. */
    public Grade grade() {
        List<JudgedProblem> problems = evidence.puzzles().problems();
        TestPoints tests = new TestPoints(scheme, evidence.tests().tests(), evidence.code().notRun());
        List<TaskResult> tasks = tests.taskResults();
        WorkPoints work = WorkPoints.of(problems, scheme.tasks(), tasks);
        List<Verdict> verdicts = problems.stream().map(JudgedProblem::verdict).toList();
        Scoresheet scoresheet = new Scoresheet(verdicts, tasks, credits(work, tests), tests.results());

        List<PossibleCause> causes = scoresheet.isFaultless() ? List.of() : causesToTell();
        Findings findings = new Findings(findingsForStudent(work, causes), findingsForStaff());
        MethodSeen method = evidence.puzzles().method().seen();
        Grade unflagged = new Grade(method, scoresheet, findings, notes(causes), List.of(), evidence.raceResult());
        return unflagged.flagged(flags(causes));
    }

    private List<Credit> credits(WorkPoints work, TestPoints tests) {
        List<Credit> credits = new ArrayList<>(work.credits());
        credits.add(forMethod());
        credits.addAll(tests.creditsOutsideTasks());
        credits.add(forStyle());
        return credits.stream().filter(credit -> credit.worth() > 0).toList();
    }

    private Credit forMethod() {
        Optional<String> lacking = evidence.puzzles().method().lacking();
        double points = 0;
        String detail = "";
        if (lacking.isPresent()) {
            detail = "Not seen: " + lacking.get() + ".";
        } else if (getsAnythingRight()) {
            points = scheme.method();
        } else {
            detail = whenItCounts();
        }
        return new Credit(Credit.Reason.METHOD, "method", points, scheme.method(), detail);
    }

    /** Style counts only once something works. Otherwise the starter, which breaks no rule, would earn these points. */
    private Credit forStyle() {
        if (!getsAnythingRight()) {
            return new Credit(Credit.Reason.STYLE, "style", 0, scheme.style(), whenItCounts());
        }
        JudgedCode.JudgedStyle style = evidence.code().style();
        return new Credit(Credit.Reason.STYLE, "style", scheme.style() * style.share(), scheme.style(), style.detail());
    }

    private String whenItCounts() {
        if (evidence.code().notRun().isPresent()) {
            return "";
        }
        return scheme.hasPuzzles() ? "Counts once a puzzle is solved." : "Counts once a test passes.";
    }

    private List<Finding> findingsForStudent(WorkPoints work, List<PossibleCause> causes) {
        MethodReport method = evidence.puzzles().method();
        List<Finding> onTests = evidence.tests().findings().forStudent();
        List<Finding> findings = new ArrayList<>(method.findings());
        findings.addAll(onTests);
        if (onTests.isEmpty() && method.lastResort().isPresent()) {
            findings.add(method.lastResort().get());
        }
        findings.addAll(evidence.code().findings());
        findings.addAll(work.findings());
        findings.addAll(causes.stream().filter(this::isToBeFixed).map(PossibleCause::finding).toList());
        return new FindingOrder(evidence.puzzles().problems(), evidence.tests().hasBrokenPart()).with(findings);
    }

    private List<Finding> findingsForStaff() {
        List<Finding> findings = new ArrayList<>();
        for (JudgedProblem problem : evidence.puzzles().problems()) {
            findings.addAll(problem.findings().forStaff());
        }
        findings.addAll(evidence.tests().findings().forStaff());
        return findings;
    }

    private GradingNotes notes(List<PossibleCause> causes) {
        GradingNotes onTheCode = evidence.code().notes();
        List<String> remarks = new ArrayList<>(onTheCode.remarks());
        remarks.addAll(evidence.puzzles().remarks());
        for (PossibleCause cause : causes) {
            if (!isToBeFixed(cause)) {
                remarks.add("This may have cost points: " + cause.finding().withItsPlace());
            }
        }
        return new GradingNotes(remarks, onTheCode.repairs());
    }

    private List<Flag> flags(List<PossibleCause> causes) {
        List<Flag> flags = new ArrayList<>(evidence.puzzles().method().flags());
        flags.addAll(evidence.puzzles().flags());
        flags.addAll(evidence.tests().flags());
        flags.addAll(evidence.flags());
        flags.addAll(evidence.code().flags());
        for (PossibleCause cause : causes) {
            flags.add(Flag.Kind.MAY_HAVE_COST_POINTS.because(cause.finding().withItsPlace()));
        }
        return flags;
    }

    private List<PossibleCause> causesToTell() {
        return evidence.code().possibleCauses().stream().filter(this::mayExplainTheLoss).limit(MOST_CAUSES_TOLD)
                .toList();
    }

    private boolean mayExplainTheLoss(PossibleCause cause) {
        return cause.likelihood() != PossibleCause.Likelihood.ALL_OR_NOTHING || !getsAnythingRight();
    }

    private boolean isToBeFixed(PossibleCause cause) {
        return switch (cause.likelihood()) {
            case HIGH, ALL_OR_NOTHING -> true;
            case HIGH_IF_NOTHING_WORKS -> !getsAnythingRight();
            case LOW -> false;
        };
    }

    private boolean getsAnythingRight() {
        if (scheme.hasPuzzles()) {
            return evidence.puzzles().solvedAny();
        }
        return evidence.tests().tests().stream().anyMatch(JudgedTest::passed);
    }
}
