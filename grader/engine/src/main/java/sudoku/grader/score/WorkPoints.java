package sudoku.grader.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import sudoku.grader.assignment.Task;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.kinds.JudgedProblem;
import sudoku.grader.kinds.Problem;

/** The points for keeping within budgets of work: a line for each entry of puzzles, and each task, that has one. */
record WorkPoints(List<Budgeted> parts) {
    /**
     * A puzzle or a task that has a budget.
     *
     * @param line the entry or the task on whose line of the score it counts
     * @param steps what it took, if it was done right
     */
    record Budgeted(String name, String line, boolean hidden, WorkBudget budget, OptionalLong steps) {
        boolean isWithin() {
            return steps.isPresent() && steps.getAsLong() <= budget.steps();
        }

        boolean isOver() {
            return steps.isPresent() && !isWithin();
        }

        double worth() {
            return budget.points();
        }
    }

    /** Takes a result for each task, in the same order. */
    static WorkPoints of(List<JudgedProblem> problems, List<Task> tasks, List<TaskResult> results) {
        List<Budgeted> parts = new ArrayList<>();
        for (JudgedProblem judged : problems) {
            Problem problem = judged.problem();
            if (problem.budget().isPresent()) {
                OptionalLong steps = judged.isCredited() ? judged.verdict().work() : OptionalLong.empty();
                parts.add(new Budgeted(problem.name(), problem.entry(), problem.hidden(), problem.budget().get(),
                        steps));
            }
        }
        for (int index = 0; index < tasks.size(); index++) {
            Optional<WorkBudget> budget = tasks.get(index).work();
            TaskResult result = results.get(index);
            if (budget.isPresent()) {
                parts.add(new Budgeted(result.name(), result.name(), result.hidden(), budget.get(), result.work()));
            }
        }
        return new WorkPoints(parts);
    }

    List<Credit> credits() {
        Map<String, List<Budgeted>> byLine = new LinkedHashMap<>();
        for (Budgeted part : parts) {
            byLine.computeIfAbsent(part.line(), line -> new ArrayList<>()).add(part);
        }
        return byLine.values().stream().map(WorkPoints::creditFor).toList();
    }

    /** A finding on each part that is over its budget, with the visible ones first. */
    List<Finding> findings() {
        return parts.stream().filter(Budgeted::isOver).sorted(Comparator.comparing(Budgeted::hidden))
                .map(WorkPoints::findingOn).toList();
    }

    private static Finding findingOn(Budgeted part) {
        String budget = WorkBudget.inWords(part.budget().steps());
        // A program could spell out a hidden puzzle in its count of steps, so that is not told.
        String text = "It took more than the budget of " + budget + ".";
        if (!part.hidden()) {
            text = "It took " + WorkBudget.inWords(part.steps().getAsLong()) + ", and the budget is " + budget + ".";
        }
        return new Finding(Mistakes.OVER_BUDGET, text).about(List.of(part.name()));
    }

    private static Credit creditFor(List<Budgeted> line) {
        Budgeted first = line.get(0);
        double points = line.stream().filter(Budgeted::isWithin).mapToDouble(Budgeted::worth).sum();
        double worth = line.stream().mapToDouble(Budgeted::worth).sum();
        return new Credit(Credit.Reason.WORK, "work on " + first.line(), points, worth, detailOf(line), first.hidden());
    }

    private static String detailOf(List<Budgeted> line) {
        Budgeted first = line.get(0);
        String budget = WorkBudget.inWords(first.budget().steps());
        if (line.size() > 1) {
            long within = line.stream().filter(Budgeted::isWithin).count();
            return within + " of " + line.size() + " solved within " + budget + ".";
        } else if (first.isWithin()) {
            return "Within " + budget + ".";
        } else if (first.isOver()) {
            return "Over " + budget + ".";
        }
        return "Needs a right answer within " + budget + ".";
    }
}
