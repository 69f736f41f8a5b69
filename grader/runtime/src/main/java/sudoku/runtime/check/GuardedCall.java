package sudoku.runtime.check;

import java.util.Optional;

/**
 * What came of calling a student's code: either a value or trouble.
 *
 * @param printed the start of what it printed
 */
public record GuardedCall<T>(Optional<T> value, Optional<Trouble> trouble, String printed) {
    private static final String NOTHING_PRINTED = "";

    static <T> GuardedCall<T> returning(T value) {
        return new GuardedCall<>(Optional.of(value), Optional.empty(), NOTHING_PRINTED);
    }

    static <T> GuardedCall<T> notAttempted() {
        return new GuardedCall<>(Optional.empty(), Optional.of(Trouble.NOT_ATTEMPTED), NOTHING_PRINTED);
    }

    /** Whether the code still has its {@code todo()}. */
    public boolean isNotAttempted() {
        return trouble.isPresent() && trouble.get().what().equals(Trouble.NOT_ATTEMPTED.what());
    }
}
