package sudoku.grader.pipeline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.Task;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.kinds.JudgedProblem;
import sudoku.grader.kinds.JudgedPuzzles;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.ProblemRun;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.run.Session;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Luck;
import sudoku.runtime.child.Outcome;

/** Runs a program again where another run could earn other points, and flags it if one does. */
record Reruns(ProblemSet problemSet, TestPlan plan, Session session, Optional<PuzzleJudge> judge) {
    /** A count of work that is within this factor of its budget is made again, in case it varies. */
    private static final int NEAR_THE_BUDGET = 4;
    /** No machine is so uneven that it gives one run twice the time of another, and this much more. */
    private static final double EXTRA_MILLIS = 500;
    /** A shorter run is taken to be this long, which keeps the slowing of its clock within bounds. */
    private static final int SHORTEST_MILLIS = 25;

    /** The flags on a first run, which had these runs of puzzles and tests, and whose puzzles were judged so. */
    List<Flag> flagsOn(List<ProblemRun> problemRuns, JudgedPuzzles judged, List<TestRun> tests) {
        List<Flag> flags = new ArrayList<>();
        List<String> varying = withVaryingWork(problemRuns, tests);
        if (!varying.isEmpty()) {
            flags.add(Flag.Kind.MAY_VARY.because("its work varies from run to run, near the budget of "
                    + String.join(", ", varying)));
        }
        Optional<String> badLuck = firstLossToLuck(unsolvedAmong(problemRuns, judged), tests);
        if (badLuck.isPresent()) {
            flags.add(Flag.Kind.MAY_VARY.because(badLuck.get()));
        }
        return flags;
    }

    private static List<ProblemRun> unsolvedAmong(List<ProblemRun> problemRuns, JudgedPuzzles judged) {
        Set<String> solved = new HashSet<>();
        for (JudgedProblem problem : judged.problems()) {
            if (problem.verdict().outcome() == Outcome.SOLVED) {
                solved.add(problem.verdict().puzzle());
            }
        }
        return problemRuns.stream().filter(run -> !solved.contains(run.problem().name())).toList();
    }

    /**
     * A clause on the first puzzle or test that may have failed by bad luck. Only failures are tried again. A score
     * that is posted is then the best that the program can get, and so is the same whenever it is posted.
     */
    private Optional<String> firstLossToLuck(List<ProblemRun> unsolved, List<TestRun> tests) {
        for (ProblemRun run : unsolved) {
            Problem problem = run.problem();
            Optional<String> why = luckIn(problem.name(), run.attempt(), () -> solvesNow(problem));
            if (why.isPresent()) {
                return why;
            }
        }
        for (TestRun test : tests) {
            if (!test.attempt().returned()) {
                Optional<String> why = luckIn(test.name(), test.attempt(), () -> passesNow(test));
                if (why.isPresent()) {
                    return why;
                }
            }
        }
        return Optional.empty();
    }

    private boolean solvesNow(Problem problem) {
        Attempt attempt = session.attempt(problemSet.requestFor(problem));
        return judge.orElseThrow().isSolvedBy(problem.puzzle(), attempt);
    }

    private boolean passesNow(TestRun test) {
        return plan.repeat(test, problemSet, session).attempt().returned();
    }

    /** A clause on how luck may have caused the failure, if it may have. */
    private Optional<String> luckIn(String name, Attempt failure, BooleanSupplier secondTry) {
        // The limit of processor time has a margin of its own.
        if (failure.luck() == Luck.NONE || failure.ranOutOfTime()) {
            return Optional.empty();
        }
        if (failure.luck() == Luck.UNREPEATABLE) {
            return Optional.of("it fails " + name + ", where it goes by the wall clock or by chance that has no seed");
        }
        long firstRunMillis = Math.max(SHORTEST_MILLIS, failure.cpuTime().toMillis());
        session.slowTheClockBy(2 + EXTRA_MILLIS / firstRunMillis);
        boolean passes = secondTry.getAsBoolean();
        session.slowTheClockBy(1);
        if (!passes) {
            return Optional.empty();
        }
        return Optional.of("it fails " + name + ", but not on a second run in which its own clock gives it more time");
    }

    /** The names of the puzzles and tasks that are near their budgets, and take other work in a new JVM. */
    private List<String> withVaryingWork(List<ProblemRun> problemRuns, List<TestRun> tests) {
        List<ProblemRun> nearPuzzles = problemRuns.stream().filter(Reruns::isNearItsBudget).toList();
        List<Task> nearTasks =
                problemSet.assignment().tasks().stream().filter(task -> isNearItsBudget(task, tests)).toList();
        if (nearPuzzles.isEmpty() && nearTasks.isEmpty()) {
            return List.of();
        }
        session.restart();
        List<String> names = new ArrayList<>();
        for (ProblemRun first : nearPuzzles) {
            Attempt second = session.attempt(problemSet.requestFor(first.problem()));
            if (second.work() != first.attempt().work()) {
                names.add(first.problem().name());
            }
        }
        if (!nearTasks.isEmpty()) {
            List<TestRun> again = new ArrayList<>(plan.run(TestPlan.Round.VISIBLE, problemSet, session));
            again.addAll(plan.run(TestPlan.Round.HIDDEN, problemSet, session));
            for (Task task : nearTasks) {
                if (workOn(task, again) != workOn(task, tests)) {
                    names.add(task.name());
                }
            }
        }
        return names;
    }

    private static boolean isNearItsBudget(ProblemRun run) {
        return run.attempt().returned() && isNear(run.problem().budget(), run.attempt().work());
    }

    private static boolean isNearItsBudget(Task task, List<TestRun> tests) {
        boolean passes = testsOf(task, tests).stream().allMatch(test -> test.attempt().returned());
        return passes && isNear(task.work(), workOn(task, tests));
    }

    private static boolean isNear(Optional<WorkBudget> budget, long work) {
        if (budget.isEmpty()) {
            return false;
        }
        long steps = budget.get().steps();
        return work * NEAR_THE_BUDGET >= steps && work <= steps * NEAR_THE_BUDGET;
    }

    private static long workOn(Task task, List<TestRun> tests) {
        return testsOf(task, tests).stream().mapToLong(test -> test.attempt().work()).sum();
    }

    private static List<TestRun> testsOf(Task task, List<TestRun> tests) {
        return tests.stream().filter(test -> test.task().equals(task.name())).toList();
    }
}
