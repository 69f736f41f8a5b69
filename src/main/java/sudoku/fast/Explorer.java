package sudoku.fast;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/**
 * Depth-first search that branches two ways: a candidate is either placed or crossed out. A guess works on a copy of
 * the position, so there is nothing to retract. The copies are kept for the next puzzle, so it is for one thread only.
 *
 * @param <P> how a position is stored
 */
final class Explorer<P extends Position<P>> {
    private final Supplier<P> blank;
    private final List<P> stack = new ArrayList<>();
    private final byte[] digits;
    private long guesses;

    Explorer(int size, Supplier<P> blank) {
        this.blank = blank;
        digits = new byte[size * size];
        stack.add(blank.get());
    }

    /** Holds the givens before {@link #count}, and the first solution after it if there is one. */
    byte[] digits() {
        return digits;
    }

    /** The guesses of the last count. More than its budget means that it gave up. */
    long guesses() {
        return guesses;
    }

    /** The number of solutions, up to the limit. */
    long count(long limit, long budget) {
        stack.get(0).load(digits);
        guesses = 0;
        long found = 0;
        int depth = 0;
        while (depth >= 0 && found < limit && guesses <= budget) {
            P position = stack.get(depth);
            if (!position.deduce()) {
                depth--;
            } else if (position.isFull()) {
                if (found == 0) {
                    position.copyDigitsTo(digits);
                }
                found++;
                depth--;
            } else {
                depth++;
                guess(position, depth);
            }
        }
        return found;
    }

    private void guess(P position, int depth) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The solver was interrupted.");
        }
        if (depth == stack.size()) {
            stack.add(blank.get());
        }
        position.branchInto(stack.get(depth));
        guesses++;
    }
}
