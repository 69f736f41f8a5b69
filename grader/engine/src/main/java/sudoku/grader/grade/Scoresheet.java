package sudoku.grader.grade;

import java.util.List;

/**
 * The lines that add up to a score: one for each problem, each task, and anything else that earns points.
 *
 * @param verdicts one for each problem, in the problem set's order
 * @param tests these earn their points through a task or a credit
 */
public record Scoresheet(List<Verdict> verdicts, List<TaskResult> tasks, List<Credit> credits, List<TestResult> tests) {
    public Scoresheet {
        verdicts = List.copyOf(verdicts);
        tasks = List.copyOf(tasks);
        credits = List.copyOf(credits);
        tests = List.copyOf(tests);
    }

    /** Whether every problem, task and credit has all of its points. */
    public boolean isFaultless() {
        return verdicts.stream().allMatch(Verdict::isFull) && tasks.stream().allMatch(TaskResult::passed)
                && credits.stream().allMatch(Credit::isFull);
    }

    double score() {
        double sum = verdicts.stream().mapToDouble(Verdict::points).sum()
                + tasks.stream().mapToDouble(TaskResult::points).sum()
                + credits.stream().mapToDouble(Credit::points).sum();
        return Points.rounded(Math.max(0, sum));
    }

    double worth() {
        double sum = verdicts.stream().mapToDouble(Verdict::worth).sum()
                + tasks.stream().mapToDouble(TaskResult::worth).sum()
                + credits.stream().mapToDouble(Credit::worth).sum();
        return Points.rounded(sum);
    }
}
