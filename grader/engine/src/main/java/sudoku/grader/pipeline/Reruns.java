package sudoku.grader.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.Task;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Verdict;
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
    private static final int SHORTEST_MILLIS = 25;

    /** Takes the first run, and how its puzzles were judged. */
    List<Flag> flagsOn(List<ProblemRun> problemRuns, JudgedPuzzles judged, List<TestRun> tests) {
        List<Flag> flags = new ArrayList<>();
        List<String> varying = withVaryingWork(problemRuns, tests);
        if (!varying.isEmpty()) {
            flags.add(Flag.Kind.MAY_VARY.because("its work varies from run to run, near the budget of "
                    + String.join(", ", varying)));
        }
        Set<String> solved = judged.problems().stream().map(JudgedProblem::verdict)
                .filter(verdict -> verdict.outcome() == Outcome.SOLVED).map(Verdict::puzzle)
                .collect(Collectors.toSet());
        List<ProblemRun> unsolved = problemRuns.stream().filter(each -> !solved.contains(each.problem().name()))
                .toList();
        List<TestRun> failed = tests.stream().filter(each -> !each.attempt().returned()).toList();
        onFirstLostToLuck(unsolved, failed).ifPresent(why -> flags.add(Flag.Kind.MAY_VARY.because(why)));
        return flags;
    }

    /**
     * Only failures are tried again. A score that is posted is then the best that the program can get, and so is the
     * same whenever it is posted.
     */
    private Optional<String> onFirstLostToLuck(List<ProblemRun> unsolved, List<TestRun> failed) {
        for (ProblemRun run : unsolved) {
            Problem problem = run.problem();
            Optional<String> why = luckIn(problem.name(), run.attempt(),
                    () -> judge.orElseThrow().isSolvedBy(problem.puzzle(),
                    session.attempt(problemSet.requestFor(problem))));
            if (why.isPresent()) {
                return why;
            }
        }
        for (TestRun test : failed) {
            Optional<String> why =
                    luckIn(test.name(), test.attempt(), () -> plan.repeat(test, problemSet, session).attempt()
                    .returned());
            if (why.isPresent()) {
                return why;
            }
        }
        return Optional.empty();
    }

    private Optional<String> luckIn(String name, Attempt failure, BooleanSupplier passesAgain) {
        // The limit of processor time has a margin of its own.
        if (failure.luck() == Luck.NONE || failure.end() == Attempt.End.TIMEOUT
                || failure.end() == Attempt.End.RETURNED_LATE) {
            return Optional.empty();
        }
        if (failure.luck() == Luck.UNREPEATABLE) {
            return Optional.of("it fails " + name + ", where it goes by the wall clock or by chance that has no seed");
        }
        session.slowTheClockBy(2 + EXTRA_MILLIS / Math.max(SHORTEST_MILLIS, failure.cpuTime().toMillis()));
        boolean passes = passesAgain.getAsBoolean();
        session.slowTheClockBy(1);
        if (!passes) {
            return Optional.empty();
        }
        return Optional.of("it fails " + name + ", but not on a second run in which its own clock gives it more time");
    }

    private List<String> withVaryingWork(List<ProblemRun> problemRuns, List<TestRun> tests) {
        List<ProblemRun> nearPuzzles = problemRuns.stream().filter(each -> each.attempt().returned()
                && isNear(each.problem().budget(), each.attempt().work())).toList();
        List<Task> nearTasks = problemSet.assignment().tasks().stream()
                .filter(task -> isNear(task.work(), workOn(task, tests)) && passes(task, tests)).toList();
        List<String> names = new ArrayList<>();
        if (!nearPuzzles.isEmpty() || !nearTasks.isEmpty()) {
            session.restart();
        }
        for (ProblemRun first : nearPuzzles) {
            if (session.attempt(problemSet.requestFor(first.problem())).work() != first.attempt().work()) {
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

    private static boolean isNear(Optional<WorkBudget> budget, long work) {
        return budget.isPresent() && work * NEAR_THE_BUDGET >= budget.get().steps()
                && work <= budget.get().steps() * NEAR_THE_BUDGET;
    }

    private static boolean passes(Task task, List<TestRun> runs) {
        return runs.stream().filter(run -> run.task().equals(task.name())).allMatch(run -> run.attempt().returned());
    }

    private static long workOn(Task task, List<TestRun> runs) {
        return runs.stream().filter(run -> run.task().equals(task.name())).mapToLong(run -> run.attempt().work()).sum();
    }
}
