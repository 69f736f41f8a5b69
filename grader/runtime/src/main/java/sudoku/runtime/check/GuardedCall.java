package sudoku.runtime.check;

import java.util.Optional;

/**
 * What came of calling a student's code: either a value or trouble.
 *
 * @param printed the start of what it printed
 */
public record GuardedCall<T>(Optional<T> value, Optional<Trouble> trouble, String printed) {
    /** Whether the code still has its {@code todo()}. */
    public boolean isNotAttempted() {
        return trouble.isPresent() && trouble.get().equals(Trouble.NOT_ATTEMPTED);
    }
}
