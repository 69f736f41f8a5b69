package sudoku.grader.evidence;

import java.util.List;
import java.util.Optional;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.runtime.child.Outcome;

/**
 * What was found in a submission's source, without running it.
 *
 * @param notRun why it could not be run, if it could not
 * @param styleShare how much of the points for style it deserves, from 0 to 1
 * @param styleDetail the rules that it breaks, in words
 * @param remarks for the student, on what was graded
 * @param repairs what the compiler left out
 * @param flags reasons for the instructor to look at it
 */
public record JudgedCode(Optional<Outcome> notRun, double styleShare, String styleDetail, List<Finding> findings,
        List<String> remarks, List<String> repairs, List<Flag> flags, List<Suspicion> suspicions) {
    public JudgedCode {
        findings = List.copyOf(findings);
        remarks = List.copyOf(remarks);
        repairs = List.copyOf(repairs);
        flags = List.copyOf(flags);
        suspicions = List.copyOf(suspicions);
    }
}
