package sudoku.grader.grade;

import java.util.List;

/**
 * Some findings, by who may read them.
 *
 * @param forStaff all that happened on each hidden puzzle or test that failed
 */
public record Findings(List<Finding> forStudent, List<Finding> forStaff) {
    /** Nothing to fix. */
    public static final Findings NONE = new Findings(List.of(), List.of());

    public Findings {
        forStudent = List.copyOf(forStudent);
        forStaff = List.copyOf(forStaff);
    }

    /** Findings that keep nothing from the student. */
    public static Findings of(List<Finding> forStudent) {
        return new Findings(forStudent, List.of());
    }
}
