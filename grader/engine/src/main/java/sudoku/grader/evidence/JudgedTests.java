package sudoku.grader.evidence;

import java.util.List;
import sudoku.grader.grade.Findings;
import sudoku.grader.grade.Flag;

/**
 * How the instructor's tests went, and what to fix.
 *
 * @param hasBrokenPart whether a visible test fails that calls one part of the solver, and not the whole
 */
public record JudgedTests(List<JudgedTest> tests, Findings findings, List<Flag> flags, boolean hasBrokenPart) {
    public JudgedTests {
        tests = List.copyOf(tests);
        flags = List.copyOf(flags);
    }

    /** Tests that are not known to show a broken part of a solver. */
    public JudgedTests(List<JudgedTest> tests, Findings findings, List<Flag> flags) {
        this(tests, findings, flags, false);
    }
}
