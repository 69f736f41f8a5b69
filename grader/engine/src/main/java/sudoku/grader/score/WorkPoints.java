package sudoku.grader.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Task;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.kinds.Judgement;
import sudoku.grader.kinds.Problem;

/** The points for keeping within budgets of work: a line for each entry of puzzles, and each task, that has one. */
final class WorkPoints {
    private final List<Budgeted> parts = new ArrayList<>();

    /**
     * A puzzle or a task that has a budget.
     *
     * @param line the entry or the task on whose line of the score it counts
     * @param steps what it took, if it was done right
     */
    private record Budgeted(String name, String line, boolean hidden, WorkBudget budget, OptionalLong steps) {
        boolean isWithin() {
            return steps.isPresent() && steps.getAsLong() <= budget.steps();
        }

        boolean isOver() {
            return steps.isPresent() && !isWithin();
        }
    }

    /** Takes a result for each task. */
    WorkPoints(List<Judgement> judgements, List<Task> tasks, List<TaskResult> results) {
        for (Judgement each : judgements) {
            Problem problem = each.problem();
            problem.budget()
                    .ifPresent(budget -> parts.add(new Budgeted(problem.name(), problem.entry(), problem.hidden(),
                    budget, each.verdict().credited() ? each.verdict().work() : OptionalLong.empty())));
        }
        for (int index = 0; index < tasks.size(); index++) {
            TaskResult result = results.get(index);
            tasks.get(index).work().ifPresent(budget ->
                    parts.add(new Budgeted(result.name(), result.name(), result.hidden(), budget, result.work())));
        }
    }

    List<Credit> credits() {
        return parts.stream().collect(Collectors.groupingBy(Budgeted::line, LinkedHashMap::new, Collectors.toList()))
                .values().stream().map(WorkPoints::creditFor).toList();
    }

    /** A program could spell out a hidden puzzle in its count, so that is not told. */
    List<Finding> findings() {
        return parts.stream().filter(Budgeted::isOver).sorted(Comparator.comparing(Budgeted::hidden))
                .map(part -> new Finding(Mistakes.OVER_BUDGET, (part.hidden() ? "It took more than the budget of "
                        : "It took " + WorkBudget.inWords(part.steps().getAsLong()) + ", and the budget is ")
                        + WorkBudget.inWords(part.budget().steps()) + ".").about(List.of(part.name())))
                .toList();
    }

    private static Credit creditFor(List<Budgeted> line) {
        Budgeted first = line.get(0);
        String budget = WorkBudget.inWords(first.budget().steps());
        String detail = line.size() > 1
                ? line.stream().filter(Budgeted::isWithin).count() + " of " + line.size() + " solved within " + budget
                + "."
                : (first.isWithin() ? "Within " : first.isOver() ? "Over " : "Needs a right answer within ") + budget
                        + ".";
        return new Credit(Credit.Reason.WORK, "work on " + first.line(),
                line.stream().filter(Budgeted::isWithin).mapToDouble(part -> part.budget().points()).sum(),
                line.stream().mapToDouble(part -> part.budget().points()).sum(), detail, first.hidden());
    }
}
