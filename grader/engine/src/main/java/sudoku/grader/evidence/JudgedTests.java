package sudoku.grader.evidence;

import java.util.List;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;

/**
 * How the instructor's tests went, and what to fix.
 *
 * @param hiddenFindings why each hidden test failed, for the staff alone
 * @param hasBrokenPart whether a visible test of one of the solver's parts fails
 */
public record JudgedTests(List<JudgedTest> tests, List<Finding> findings, List<Finding> hiddenFindings,
        List<Flag> flags, boolean hasBrokenPart) {
    /** No tests. */
    public static final JudgedTests NONE = new JudgedTests(List.of(), List.of(), List.of(), List.of(), false);

    public JudgedTests {
        tests = List.copyOf(tests);
        findings = List.copyOf(findings);
        hiddenFindings = List.copyOf(hiddenFindings);
        flags = List.copyOf(flags);
    }
}
