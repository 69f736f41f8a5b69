package sudoku.grader.kinds;

import java.util.List;
import java.util.Optional;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.MethodSeen;

/**
 * A program's method, compared with the one that the assignment asks for.
 *
 * @param lacking what is required and was not seen, in words
 * @param lastResort a mistake that cost no points, to be told only if no test fails either
 * @param flags reasons for the instructor to look at the submission
 */
public record MethodReport(MethodSeen seen, Optional<String> lacking, List<Finding> findings,
        Optional<Finding> lastResort, List<Flag> flags) {
    public MethodReport {
        findings = List.copyOf(findings);
        flags = List.copyOf(flags);
    }

    /** A report that finds no fault. */
    public static MethodReport of(MethodSeen seen) {
        return new MethodReport(seen, Optional.empty(), List.of(), Optional.empty(), List.of());
    }
}
