package sudoku.grader.judge;

import java.util.List;
import sudoku.grader.assignment.Assignment;

/** Everyone's grades for one assignment. */
public record GradedClass(Assignment assignment, List<Grade> grades) {
    public GradedClass {
        grades = List.copyOf(grades);
    }
}
