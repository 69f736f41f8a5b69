package sudoku.kernel.engine;

import java.util.Optional;

/**
 * How some of a notebook's code ended.
 *
 * @param <T> the type of its value
 * @param value absent if it gave null or nothing
 * @param thrown for code that was stopped, a {@link Stopped} with the stack as it stood
 * @param stillRunning whether it was to be stopped, and could not be
 */
public record CodeEnding<T>(Optional<T> value, Optional<Throwable> thrown, boolean stillRunning) {
    static <T> CodeEnding<T> returned(T valueOrNull) {
        return new CodeEnding<>(Optional.ofNullable(valueOrNull), Optional.empty(), false);
    }

    static <T> CodeEnding<T> threw(Throwable thrown) {
        return new CodeEnding<>(Optional.empty(), Optional.of(thrown), false);
    }

    static <T> CodeEnding<T> wouldNotStop(Stopped stopped) {
        return new CodeEnding<>(Optional.empty(), Optional.of(stopped), true);
    }
}
