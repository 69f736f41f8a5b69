package sudoku.runtime.child;

import java.util.concurrent.atomic.AtomicLong;

/**
 * The time as student code sees it. It stands still while the machine keeps that code waiting, so a solver that gives
 * up after a second does a second's work however busy the machine is.
 *
 * <p>Where steps are limited, it goes by those alone, and shows the limit of time just as they run out. A program that
 * improves its answer for a second then gives the same answer on any machine.
 */
final class WorkClock {
    private static final long NANOS_PER_MILLI = 1_000_000;
    /** A clock that goes by steps always starts on 1 January 1994, since code may seed its chance with it. */
    private static final long FIXED_START_MILLIS = 757_382_400_000L;
    /** The nanoseconds since the start that it last showed; 0 if it has not been read. */
    private static final AtomicLong LAST_READING = new AtomicLong();

    private static volatile long startNanos;
    private static volatile long startMillis;
    private static volatile long mostNanos;
    private static volatile double slowedBy = 1;
    /** 0 unless the clock goes by steps. */
    private static volatile double nanosPerStep;
    private static volatile long stepsAtStart;

    private WorkClock() {
    }

    /** Starts the clock that this request asks for. */
    static void start(Request request) {
        slowedBy = request.clockSlowedBy();
        if (request.steps().isPresent()) {
            nanosPerStep = (double) request.cpuTime().toNanos() / request.steps().getAsLong();
            stepsAtStart = WorkCounter.total();
            startNanos = FIXED_START_MILLIS * NANOS_PER_MILLI;
            startMillis = FIXED_START_MILLIS;
        } else {
            nanosPerStep = 0;
            startNanos = System.nanoTime();
            startMillis = System.currentTimeMillis();
        }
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
        long elapsed;
        if (nanosPerStep > 0) {
            elapsed = (long) ((WorkCounter.total() - stepsAtStart) * nanosPerStep);
        } else {
            Luck.TIMING.note();
            elapsed = (long) (Math.min(System.nanoTime() - startNanos, mostNanos) / slowedBy);
        }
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
