package sudoku.runtime.child;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The random numbers that student code gets when it names no seed. They are the same on every run, and so is the score.
 * This class also takes the place of {@code ThreadLocalRandom}.
 */
public final class Dice extends Random {
    private static final long serialVersionUID = 1L;
    private static final long FIRST_SEED = 1994;
    private static final AtomicInteger LAST_HASH = new AtomicInteger();
    private static volatile Dice shared = new Dice(FIRST_SEED);

    /** In place of {@code Random::new}. */
    public Dice() {
        this(nextSeed());
    }

    private Dice(long seed) {
        super(seed);
    }

    /** Starts the numbers again from the first. */
    static void reset() {
        shared = new Dice(FIRST_SEED);
        LAST_HASH.set(0);
    }

    /** The hash code of a student's object that has had this one so far; or if that is 0, a new one. */
    public static int hashFor(int soFar) {
        return soFar != 0 ? soFar : LAST_HASH.incrementAndGet();
    }

    /** The seed for a generator that is made without one. */
    public static long nextSeed() {
        return shared.nextLong();
    }

    /** The seed that the code named; or if it took that from the clock, one that is the same on every run. */
    public static long steady(long seed) {
        return WorkClock.hasShown(seed) ? nextSeed() : seed;
    }

    /** In place of {@code ThreadLocalRandom.current}. */
    public static Dice current() {
        return shared;
    }

    /** In place of {@code Math.random}. */
    public static double random() {
        return shared.nextDouble();
    }

    /** In place of {@code Collections.shuffle}. */
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, shared);
    }
}
