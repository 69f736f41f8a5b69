package sudoku.grader.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import sudoku.grader.assignment.Task;
import sudoku.grader.evidence.JudgedTest;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.TestResult;
import sudoku.runtime.child.Outcome;

/**
 * The points for tests. Those of a task share its points, and the others share those of the visible or hidden tests.
 *
 * @param notRun why the submission could not be run, if it could not
 */
record TestPoints(PointScheme scheme, List<JudgedTest> all, Optional<Outcome> notRun) {
    List<TestResult> results() {
        return all.stream().map(JudgedTest::result).toList();
    }

    List<TaskResult> taskResults() {
        List<TaskResult> results = new ArrayList<>();
        for (Task task : scheme.tasks()) {
            List<String> unmetNeeds = new ArrayList<>();
            for (TaskResult earlier : results) {
                if (!earlier.passed() && task.needs().contains(earlier.name())) {
                    unmetNeeds.add(earlier.name());
                }
            }
            TaskResult own = resultOf(task);
            results.add(unmetNeeds.isEmpty() ? own : own.waitingFor(unmetNeeds));
        }
        return results;
    }

    /** The credits for the visible and the hidden tests that are in no task. */
    List<Credit> creditsOutsideTasks() {
        List<Credit> credits = new ArrayList<>();
        List<JudgedTest> inNoTask = testsOf(JudgedTest.NO_TASK);
        List<JudgedTest> visible = inNoTask.stream().filter(test -> !test.hidden()).toList();
        List<JudgedTest> hidden = inNoTask.stream().filter(JudgedTest::hidden).toList();
        if (!visible.isEmpty()) {
            credits.add(creditFor("visible tests", visible, scheme.tests().visible()));
        }
        if (!hidden.isEmpty()) {
            credits.add(creditFor("hidden tests", hidden, scheme.tests().hidden()));
        }
        return credits;
    }

    private TaskResult resultOf(Task task) {
        List<JudgedTest> tests = testsOf(task.name());
        boolean allPass = tests.stream().allMatch(JudgedTest::passed);
        boolean isForfeit = task.allOrNothing() && !allPass;
        double points = isForfeit ? 0 : shareOf(task.points(), tests);
        // The first test that fails speaks for the task, or if none does, the first of all.
        JudgedTest first = tests.stream().filter(test -> !test.passed()).findFirst().orElse(tests.get(0));
        String detail = first.detail();
        if (detail.isEmpty()) {
            detail = tally(tests) + (isForfeit ? " All must pass." : "");
        }
        OptionalLong work = OptionalLong.empty();
        if (scheme.countsWork() && allPass) {
            work = OptionalLong.of(tests.stream().mapToLong(JudgedTest::work).sum());
        }
        Outcome outcome = notRun.orElse(first.outcome());
        return new TaskResult(task.name(), outcome, points, task.points(), anyIsHidden(tests), detail, work);
    }

    private List<JudgedTest> testsOf(String task) {
        return all.stream().filter(test -> test.task().equals(task)).toList();
    }

    private static Credit creditFor(String name, List<JudgedTest> tests, double worth) {
        return new Credit(Credit.Reason.TESTS, name, shareOf(worth, tests), worth, tally(tests), anyIsHidden(tests));
    }

    private static boolean anyIsHidden(List<JudgedTest> tests) {
        return tests.stream().anyMatch(JudgedTest::hidden);
    }

    private static double shareOf(double worth, List<JudgedTest> tests) {
        return worth * passedAmong(tests) / tests.size();
    }

    private static long passedAmong(List<JudgedTest> tests) {
        return tests.stream().filter(JudgedTest::passed).count();
    }

    private static String tally(List<JudgedTest> tests) {
        return passedAmong(tests) + " of " + tests.size() + " passed.";
    }
}
