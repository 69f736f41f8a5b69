package sudoku.runtime.child;

import java.util.concurrent.atomic.AtomicLong;

/**
 * The time as student code sees it. It stands still while the machine keeps that code waiting, so a solver that gives
 * up after a second does a second's work however busy the machine is.
 */
final class WorkClock {
    private static final long NANOS_PER_MILLI = 1_000_000;
    /** The nanoseconds since the start that it last showed; 0 if it has not been read. */
    private static final AtomicLong LAST_READING = new AtomicLong();

    private static volatile long startNanos;
    private static volatile long startMillis;
    private static volatile long mostNanos;
    private static volatile double slowedBy = 1;

    private WorkClock() {
    }

    /** Starts a clock that runs so many times too slowly; 1 for a true one. */
    static void start(double factor) {
        slowedBy = factor;
        startNanos = System.nanoTime();
        startMillis = System.currentTimeMillis();
        LAST_READING.set(0);
    }

    /** Lets the clock run on until it shows this long since its start. */
    static void runUpTo(long millis) {
        mostNanos = millis * NANOS_PER_MILLI;
    }

    static long nanoTime() {
        return startNanos + elapsedNanos();
    }

    static long currentTimeMillis() {
        return startMillis + elapsedNanos() / NANOS_PER_MILLI;
    }

    /** Whether this number lies among the clock's readings since its start, in either unit. */
    static boolean hasShown(long time) {
        long elapsed = LAST_READING.get();
        boolean inNanos = startNanos <= time && time <= startNanos + elapsed;
        boolean inMillis = startMillis <= time && time <= startMillis + elapsed / NANOS_PER_MILLI;
        return elapsed > 0 && (inNanos || inMillis);
    }

    /** No two readings are equal, since code divides by their difference. */
    private static long elapsedNanos() {
        Luck.TIMING.note();
        long elapsed = (long) (Math.min(System.nanoTime() - startNanos, mostNanos) / slowedBy);
        while (true) {
            long last = LAST_READING.get();
            long reading = Math.max(last + 1, elapsed);
            // This fails if another thread has read the clock in between.
            if (LAST_READING.compareAndSet(last, reading)) {
                return reading;
            }
        }
    }
}
