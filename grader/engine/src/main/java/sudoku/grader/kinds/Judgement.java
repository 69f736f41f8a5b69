package sudoku.grader.kinds;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Verdict;
import sudoku.runtime.child.Outcome;

/**
 * The verdict on one problem, and what to fix if it was not solved.
 *
 * @param hiddenFinding all that happened, if the problem is hidden and was not solved. It is for the staff alone.
 */
public record Judgement(Problem problem, Verdict verdict, Optional<Finding> finding, Optional<Finding> hiddenFinding) {
    /** A judgement that keeps nothing from the student. */
    public Judgement(Problem problem, Verdict verdict, Optional<Finding> finding) {
        this(problem, verdict, finding, Optional.empty());
    }

    /** The judgement on a right answer. */
    public static Judgement solved(Response response) {
        return new Judgement(response.problem(), verdictOn(response, Outcome.SOLVED, ""), Optional.empty());
    }

    /**
     * The judgement on a response that is not right. Whatever a program prints, throws or answers could spell out a
     * hidden puzzle, so of such a puzzle the student gets only the kind of mistake and one line of code.
     */
    public static Judgement failed(Response response, Outcome outcome, String detail, Finding finding) {
        Problem problem = response.problem();
        Verdict verdict = verdictOn(response, outcome, detail);
        Finding whole = finding.about(List.of(problem.name()));
        if (!problem.hidden()) {
            return new Judgement(problem, verdict, Optional.of(whole));
        }
        Finding told = new Finding(finding.mistake(), problem.puzzle().hiddenNotice()).about(whole.about())
                .at(finding.code().stream().limit(1).toList());
        return new Judgement(problem, verdict, Optional.of(told), Optional.of(whole));
    }

    /** The judgement on a problem which no code of the student's was given. */
    public static Judgement untried(Problem problem, Outcome outcome, String detail, Optional<Finding> finding) {
        return new Judgement(problem, new Verdict(problem.name(), outcome, false, problem.points(), problem.hidden(),
                problem.compulsory(), detail, "", OptionalLong.empty()),
                finding.map(found -> found.about(List.of(problem.name()))));
    }

    /** This judgement, but earning nothing, for this reason. */
    public Judgement withoutCredit(String why) {
        return new Judgement(problem, verdict.withoutCredit(why), finding, hiddenFinding);
    }

    private static Verdict verdictOn(Response response, Outcome outcome, String detail) {
        Problem problem = response.problem();
        return new Verdict(problem.name(), outcome, outcome == Outcome.SOLVED, problem.points(), problem.hidden(),
                problem.compulsory(), problem.hidden() ? "" : detail,
                problem.hidden() ? "" : response.attempt().printed(), response.work());
    }
}
