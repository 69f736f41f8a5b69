package sudoku.kernel.check;

import java.util.Optional;
import sudoku.runtime.check.GuardedCall;
import sudoku.runtime.check.Trouble;

/**
 * How a student's code ended, which was stopped if it took too long.
 *
 * @param trouble why it did not return, as sentences
 * @param printed the start of what it printed
 */
public record GuardedRun(Optional<String> trouble, String printed) {
    /** Runs the code. */
    public static GuardedRun of(Runnable code) {
        GuardedCall<Boolean> result = Guard.STANDARD.run(() -> {
            code.run();
            return true;
        });
        return new GuardedRun(result.trouble().map(Trouble::inWords), result.printed());
    }
}
