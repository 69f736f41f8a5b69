package sudoku.grader.score;

import java.util.List;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Puzzles;
import sudoku.grader.assignment.Task;

/**
 * What a problem set gives points for, beside its problems, which carry their own.
 *
 * @param tests the points for the tests that are in no task
 * @param hasPuzzles whether the assignment sets puzzles, even if all are hidden
 */
public record PointScheme(double method, Assignment.Tests tests, List<Task> tasks, double style, boolean hasPuzzles,
        boolean countsWork) {
    public PointScheme {
        tasks = List.copyOf(tasks);
    }

    /** The scheme of an assignment, with these tasks: all of its own, or as much of them as is visible. */
    public static PointScheme of(Assignment assignment, List<Task> tasks) {
        double forMethod = assignment.puzzles().map(Puzzles::methodPoints).orElse(0.0);
        return new PointScheme(forMethod, assignment.tests(), tasks, assignment.style().points(),
                assignment.kind().isPresent(), assignment.rules().countsWork());
    }
}
