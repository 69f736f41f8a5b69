package sudoku.kernel.exercise;

import java.util.Optional;
import java.util.function.Predicate;
import sudoku.Solver;
import sudoku.runtime.check.CheckHost;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.GuardedCall;
import sudoku.runtime.check.NotAttempted;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Trouble;
import sudoku.runtime.check.WrongAnswer;
import sudoku.runtime.child.CallLog;

/** Runs a check on the caller's own thread, with no limits. */
final class PlainHost implements CheckHost {
    @Override
    public Optional<CheckResult> refusal() {
        return Optional.empty();
    }

    @Override
    public Predicate<CallLog.LoggedCall> givenMethods() {
        return call -> true;
    }

    @Override
    public GuardedCall<Optional<WrongAnswer>> attempt(Probe probe) {
        try {
            return new GuardedCall<>(Optional.of(probe.attempt().call()), Optional.empty(), "");
        } catch (NotAttempted stub) {
            return endedBy(Trouble.NOT_ATTEMPTED);
        } catch (Exception thrown) {
            return endedBy(new Trouble("It threw " + thrown + ".", Optional.empty(), "Mend it."));
        }
    }

    @Override
    public CheckResult onPassing(Solver solver, CheckResult pass) {
        return pass;
    }

    private static GuardedCall<Optional<WrongAnswer>> endedBy(Trouble trouble) {
        return new GuardedCall<>(Optional.empty(), Optional.of(trouble), "");
    }
}
