package sudoku.grader.kinds;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import sudoku.grader.grade.Cost;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Findings;
import sudoku.grader.grade.Verdict;
import sudoku.runtime.child.Outcome;

/** How a program did on one problem: its line of the score, and what to fix if it was not solved. */
public record JudgedProblem(Problem problem, Verdict verdict, Findings findings) {
    /** For a right answer. */
    public static JudgedProblem solved(ProblemRun run) {
        return new JudgedProblem(run.problem(), verdictOn(run, Outcome.SOLVED, ""), Findings.NONE);
    }

    /** For a valid answer with this cost, and with what keeps it from full points, if anything does. */
    public static JudgedProblem solvedAtCost(ProblemRun run, Cost cost, Optional<Finding> finding) {
        Problem problem = run.problem();
        Verdict verdict = new Verdict(problem.facts(), Outcome.SOLVED, true, cost.inWords(), printedIn(run), run.work(),
                Optional.of(cost));
        return new JudgedProblem(problem, verdict, finding.isEmpty() ? Findings.NONE : told(finding.get(), problem));
    }

    /** For a run that is not right. */
    public static JudgedProblem failed(ProblemRun run, Outcome outcome, String detail, Finding finding) {
        return new JudgedProblem(run.problem(), verdictOn(run, outcome, detail), told(finding, run.problem()));
    }

    /** For a problem that no code of the student's was given. */
    public static JudgedProblem untried(Problem problem, Outcome outcome, String detail) {
        Verdict verdict = new Verdict(problem.facts(), outcome, false, detail, "", OptionalLong.empty(),
                Optional.empty());
        return new JudgedProblem(problem, verdict, Findings.NONE);
    }

    /** Whether it counts as solved. */
    public boolean isCredited() {
        return verdict.credited();
    }

    /** Whether the student is told of something to fix. */
    public boolean hasAFinding() {
        return !findings.forStudent().isEmpty();
    }

    /** The same, with this for the student to fix. It must tell nothing of a hidden puzzle. */
    public JudgedProblem with(Finding finding) {
        return new JudgedProblem(problem, verdict, Findings.of(List.of(finding.about(List.of(problem.name())))));
    }

    /** The same, but earning nothing, for this reason. */
    public JudgedProblem withoutCredit(String why) {
        return new JudgedProblem(problem, verdict.withoutCredit(why), findings);
    }

    private static Verdict verdictOn(ProblemRun run, Outcome outcome, String detail) {
        Problem problem = run.problem();
        String shownDetail = problem.hidden() ? "" : detail;
        return new Verdict(problem.facts(), outcome, outcome == Outcome.SOLVED, shownDetail, printedIn(run), run.work(),
                Optional.empty());
    }

    private static String printedIn(ProblemRun run) {
        return run.problem().hidden() ? "" : run.attempt().printed();
    }

    /**
     * Whatever a program prints, throws or answers could spell out a hidden puzzle, so of such a puzzle the student
     * gets only the kind of mistake and one line of code.
     */
    private static Findings told(Finding finding, Problem problem) {
        Finding whole = finding.about(List.of(problem.name()));
        if (!problem.hidden()) {
            return Findings.of(List.of(whole));
        }
        Finding forStudent = new Finding(finding.mistake(), problem.puzzle().hiddenNotice()).about(whole.about())
                .at(finding.code()).atItsFirstLine();
        return new Findings(List.of(forStudent), List.of(whole));
    }
}
