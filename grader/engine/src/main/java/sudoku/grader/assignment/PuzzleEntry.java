package sudoku.grader.assignment;

import java.util.Optional;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.kinds.PuzzleSource;

/**
 * One entry under {@code puzzles}: a puzzle, or several that share a name and their points.
 *
 * @param hidden whether it is drawn from the class's secret, and so kept from students
 * @param work the budget for each puzzle, and the points that they share for keeping to it
 */
public record PuzzleEntry(String name, PuzzleSource source, double points, boolean hidden, boolean compulsory,
        Optional<WorkBudget> work) {
    /** Its points, with any for work. */
    public double worth() {
        return points + work.map(WorkBudget::points).orElse(0.0);
    }
}
