package sudoku.grader.evidence;

import java.util.List;
import java.util.Optional;
import sudoku.grader.program.CompiledCheck;
import sudoku.runtime.check.CheckReport;
import sudoku.runtime.child.Attempt;

/**
 * What a student's code did in one of a lesson's checks, before anyone has judged it.
 *
 * @param attempt absent if the check does not compile against that code
 * @param helpedBy the earlier exercises whose model answers stood in for the student's own, which fail
 * @param withoutCell the cell from which the notebook was left out, since it passes only so; 0 for the whole notebook
 */
public record CheckRun(CompiledCheck compiled, Optional<Attempt> attempt, List<String> helpedBy, int withoutCell) {
    /** Whether the check ran to its end, and found nothing wrong. */
    public boolean passed() {
        return attempt.isPresent() && attempt.get().returned()
                && CheckReport.in(attempt.get()).standing() == CheckReport.Standing.PASSED;
    }

    /** The check's name. */
    public String name() {
        return compiled.check().name();
    }

    /** Whether it is a check that students do not have. */
    public boolean hidden() {
        return compiled.check().hidden();
    }

    /** The name of the exercise that it checks. */
    public String exercise() {
        return compiled.check().exercise();
    }
}
