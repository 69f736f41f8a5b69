package sudoku.grader.kinds;

import java.util.List;
import java.util.OptionalLong;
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

    /**
     * For a run that is not right. Whatever a program prints, throws or answers could spell out a hidden puzzle, so of
     * such a puzzle the student gets only the kind of mistake and one line of code.
     */
    public static JudgedProblem failed(ProblemRun run, Outcome outcome, String detail, Finding finding) {
        Problem problem = run.problem();
        Verdict verdict = verdictOn(run, outcome, detail);
        Finding whole = finding.about(List.of(problem.name()));
        if (!problem.hidden()) {
            return new JudgedProblem(problem, verdict, Findings.of(List.of(whole)));
        }
        Finding told = new Finding(finding.mistake(), problem.puzzle().hiddenNotice()).about(whole.about())
                .at(finding.code()).atItsFirstLine();
        return new JudgedProblem(problem, verdict, new Findings(List.of(told), List.of(whole)));
    }

    /** For a problem that no code of the student's was given. */
    public static JudgedProblem untried(Problem problem, Outcome outcome, String detail) {
        Verdict verdict = new Verdict(problem.facts(), outcome, false, detail, "", OptionalLong.empty());
        return new JudgedProblem(problem, verdict, Findings.NONE);
    }

    /** Whether it earns the problem's points. */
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
        String printed = problem.hidden() ? "" : run.attempt().printed();
        return new Verdict(problem.facts(), outcome, outcome == Outcome.SOLVED, shownDetail, printed, run.work());
    }
}
