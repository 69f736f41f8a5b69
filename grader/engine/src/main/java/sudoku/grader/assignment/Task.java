package sudoku.grader.assignment;

import java.util.List;
import java.util.Optional;
import sudoku.grader.grade.WorkBudget;

/**
 * A part of an assignment that has points of its own, which its JUnit tests share.
 *
 * @param tests the classes and methods that are its tests, as the assignment's file names them
 * @param allOrNothing whether it earns nothing unless all of them pass
 * @param work the steps within which its tests earn further points, if they can
 * @param needs the names of earlier tasks, which must all pass for this one to earn anything
 */
public record Task(String name, double points, List<String> tests, boolean allOrNothing, Optional<WorkBudget> work,
        List<String> needs) {
    public Task {
        tests = List.copyOf(tests);
        needs = List.copyOf(needs);
    }

    /** Its points, with any for work. */
    public double worth() {
        return work.isPresent() ? points + work.get().points() : points;
    }
}
