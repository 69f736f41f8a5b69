package sudoku.runtime.check;

import java.util.Optional;
import java.util.function.Predicate;
import sudoku.Solver;
import sudoku.runtime.child.CallLog.LoggedCall;

/** Where a lesson's checks are run: in a notebook's kernel, or in the grader's child. */
public interface CheckHost {
    /** Why the check would not be fair to run now, if it would not. */
    Optional<CheckResult> refusal();

    /** Tells the notebook's methods that the lesson gave from the student's own. It is good for one check. */
    Predicate<LoggedCall> givenMethods();

    /** Makes the probe's call of the student's code. The value is the mistake, if the call shows one. */
    GuardedCall<Optional<WrongAnswer>> attempt(Probe probe);

    /** What to show for a solver that has passed its check. */
    CheckResult onPassing(Solver solver, CheckResult pass);
}
