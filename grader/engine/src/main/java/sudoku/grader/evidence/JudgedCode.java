package sudoku.grader.evidence;

import java.util.List;
import java.util.Optional;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.GradingNotes;
import sudoku.runtime.child.Outcome;

/**
 * What was found in a submission's source, without running it.
 *
 * @param notRun why it could not be run, if it could not
 * @param flags reasons for the instructor to look at it
 */
public record JudgedCode(Optional<Outcome> notRun, JudgedStyle style, List<Finding> findings, GradingNotes notes,
        List<Flag> flags, List<PossibleCause> possibleCauses) {
    /**
     * How well the source keeps the rules of style.
     *
     * @param share how much of the points for style it deserves, from 0 to 1
     * @param detail the rules that it breaks, in words
     */
    public record JudgedStyle(double share, String detail) {
        /** For code that Checkstyle was never given. */
        public static final JudgedStyle UNCHECKED = new JudgedStyle(0, "");
    }

    public JudgedCode {
        findings = List.copyOf(findings);
        flags = List.copyOf(flags);
        possibleCauses = List.copyOf(possibleCauses);
    }
}
