package sudoku.puzzles;

import java.util.Locale;

/** A {@link Generator} used up its attempts without making the puzzle that was ordered. */
public final class UnmetOrderException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnmetOrderException(Generator generator) {
        super(String.format(Locale.ROOT, "Found no %d×%<d puzzle that needs %s in %,d attempts. At this size such"
                + " puzzles are rare, or there are none.", generator.size(), generator.order(), generator.attempts()));
    }
}
