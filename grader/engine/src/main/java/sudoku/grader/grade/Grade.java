package sudoku.grader.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a submission earned, and why.
 *
 * @param verdicts one for each problem, in the problem set's order
 * @param findings what to fix, the most pressing first
 * @param hiddenFindings what happened on each hidden puzzle and test that it failed, for the staff alone
 * @param remarks for the student, on what was graded
 * @param repairs what the compiler left out
 * @param flags reasons for the instructor to look at the submission
 * @param raceMillis the processor time that it took for the leaderboard's puzzles, if it solved them all
 */
public record Grade(MethodSeen method, List<Verdict> verdicts, List<TaskResult> tasks, List<Credit> credits,
        List<TestResult> tests, List<Finding> findings, List<Finding> hiddenFindings, List<String> remarks,
        List<String> repairs, List<Flag> flags, OptionalLong raceMillis) {
    public Grade {
        verdicts = List.copyOf(verdicts);
        tasks = List.copyOf(tasks);
        credits = List.copyOf(credits);
        tests = List.copyOf(tests);
        findings = List.copyOf(findings);
        hiddenFindings = List.copyOf(hiddenFindings);
        remarks = List.copyOf(remarks);
        repairs = List.copyOf(repairs);
        flags = List.copyOf(flags);
    }

    /** The points earned. Adjustments can take it over the maximum, but not below 0. */
    public double score() {
        return Points.rounded(Math.max(0, sum(Verdict::points, TaskResult::points, Credit::points)));
    }

    /** The points that could be earned. A student's own check leaves out those for what is hidden. */
    public double worth() {
        return Points.rounded(sum(Verdict::worth, TaskResult::worth, Credit::worth));
    }

    /** Whether there was a program to run. */
    public boolean ran() {
        return method.ran();
    }

    /** The numbers, from 1, of the problems that count as solved; or with no puzzles, of the tasks that passed. */
    public List<Integer> solvedProblems() {
        List<Boolean> solved = verdicts.isEmpty() ? tasks.stream().map(TaskResult::passed).toList()
                : verdicts.stream().map(Verdict::credited).toList();
        return IntStream.rangeClosed(1, solved.size()).filter(number -> solved.get(number - 1)).boxed().toList();
    }

    /** The compulsory puzzles that do not count as solved. */
    public List<String> compulsoryMissed() {
        return verdicts.stream().filter(verdict -> verdict.compulsory() && !verdict.credited()).map(Verdict::puzzle)
                .toList();
    }

    /** The names of the puzzles, tests, methods and budgets on which it loses points. Style is not among them. */
    public List<String> shortfalls() {
        return Stream.of(verdicts.stream().filter(verdict -> !verdict.credited()).map(Verdict::puzzle),
                tests.stream().filter(test -> !test.passed()).map(TestResult::name),
                credits.stream().filter(credit -> credit.points() < credit.worth())
                        .filter(credit -> credit.reason() == Credit.Reason.WORK
                                || credit.reason() == Credit.Reason.METHOD)
                        .map(Credit::name))
                .flatMap(names -> names).toList();
    }

    /** The points that the code lost. Marks by hand, lateness and adjustments are not among them. */
    public double pointsLost() {
        Grade ofTheCode = keeping(Credit::isTheGraders);
        return Points.rounded(ofTheCode.worth() - ofTheCode.score());
    }

    /** Whether lateness has cost it any points. */
    public boolean hasLatePenalty() {
        return credits.stream().anyMatch(credit -> credit.reason() == Credit.Reason.LATENESS && credit.points() < 0);
    }

    /** This grade with more credits. */
    public Grade with(List<Credit> more) {
        return withParts(Stream.concat(credits.stream(), more.stream()).toList(), flags);
    }

    /** This grade with more flags. One on how points may have been lost is left out if none were. */
    public Grade flagged(List<Flag> more) {
        List<Flag> all = new ArrayList<>(flags);
        for (Flag flag : more) {
            if (!flag.kind().isAboutLostPoints() || pointsLost() > 0) {
                all.add(flag);
            }
        }
        return withParts(credits, all);
    }

    /** This grade with only some of its credits. */
    public Grade keeping(Predicate<Credit> isKept) {
        return withParts(credits.stream().filter(isKept).toList(), flags);
    }

    private Grade withParts(List<Credit> newCredits, List<Flag> newFlags) {
        return new Grade(method, verdicts, tasks, newCredits, tests, findings, hiddenFindings, remarks, repairs,
                newFlags, raceMillis);
    }

    private double sum(ToDoubleFunction<Verdict> ofVerdict, ToDoubleFunction<TaskResult> ofTask,
            ToDoubleFunction<Credit> ofCredit) {
        return verdicts.stream().mapToDouble(ofVerdict).sum() + tasks.stream().mapToDouble(ofTask).sum()
                + credits.stream().mapToDouble(ofCredit).sum();
    }
}
