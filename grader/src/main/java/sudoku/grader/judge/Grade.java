package sudoku.grader.judge;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.Idea;
import sudoku.grader.diagnose.Finding;
import sudoku.grader.recognise.MethodLabel;
import sudoku.grader.recognise.Observation;

/**
 * What a submission earned, and why.
 *
 * @param verdicts one for each problem, in the paper's order
 * @param findings what to fix, the most pressing first
 * @param remarks for the student, on what was graded
 * @param repairs what the compiler left out
 * @param flags reasons for the instructor to look at the submission
 * @param raceMillis the processor time that it took for the leaderboard's puzzles, if it solved them all
 */
public record Grade(Method method, List<Verdict> verdicts, List<Credit> credits, List<TestResult> tests,
        List<Finding> findings, List<String> remarks, List<String> repairs, List<String> flags,
        OptionalLong raceMillis) {
    /** What a solver claims, what it was seen to do, and the row of the summary table that follows from those. */
    public record Method(List<Idea> claimed, Observation observed, MethodLabel label) { }

    public Grade {
        verdicts = List.copyOf(verdicts);
        credits = List.copyOf(credits);
        tests = List.copyOf(tests);
        findings = List.copyOf(findings);
        remarks = List.copyOf(remarks);
        repairs = List.copyOf(repairs);
        flags = List.copyOf(flags);
    }

    /** The points earned. Adjustments can take it over the maximum, but not below 0. */
    public double score() {
        return Points.rounded(Math.max(0, verdicts.stream().mapToDouble(Verdict::points).sum()
                + credits.stream().mapToDouble(Credit::points).sum()));
    }

    /** Whether there was a solver to run. */
    public boolean ran() {
        return method.observed().kind() != Observation.Kind.NONE;
    }

    /** The numbers, from 1, of the problems that count as solved. */
    public List<Integer> solvedProblems() {
        return IntStream.rangeClosed(1, verdicts.size()).filter(number -> verdicts.get(number - 1).credited()).boxed()
                .toList();
    }

    /** The compulsory puzzles that do not. */
    public List<String> compulsoryMissed() {
        return verdicts.stream().filter(verdict -> verdict.compulsory() && !verdict.credited()).map(Verdict::puzzle)
                .toList();
    }

    /** This grade with more credits and flags. */
    public Grade with(List<Credit> moreCredits, List<String> moreFlags) {
        return new Grade(method, verdicts, Stream.concat(credits.stream(), moreCredits.stream()).toList(), tests,
                findings, remarks, repairs, Stream.concat(flags.stream(), moreFlags.stream()).toList(), raceMillis);
    }
}
