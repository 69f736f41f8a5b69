package sudoku.referee;

import java.util.Objects;

/**
 * A cost for students to aim at on one puzzle.
 *
 * @param method what reaches it, such as "greedy colouring". Students see this for a hidden puzzle too.
 */
public record Target(String method, long cost) {
    /** Checks that it has a name. */
    public Target {
        Objects.requireNonNull(method, "method");
    }
}
