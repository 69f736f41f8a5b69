package sudoku.runtime.child;

import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;

/** Divides a request into spans that each have a limit of processor time, and keeps the parts that have ended. */
final class Timekeeper {
    /** Code may run a quarter over its limit, so that the grader can tell a near miss from an endless loop. */
    static final double OVERRUN = 1.25;

    private final Queue<Part> parts = new ConcurrentLinkedQueue<>();
    private volatile Span span;
    private volatile Attempt abandoned;

    /** A stretch of the student's thread. The id is empty unless it is a {@link Part}. */
    static final class Span {
        private final String id;
        private final long limit;
        private final long cpuAtStart = cpuMillis();
        private final long nanosAtStart = System.nanoTime();
        private final long workAtStart = WorkCounter.total();
        private volatile long asleep;

        private Span(String id, long limit) {
            this.id = id;
            this.limit = limit;
        }

        long used() {
            return cpuMillis() - cpuAtStart;
        }

        long limit() {
            return limit;
        }

        /** Adds to the time for which the code has slept, and returns all of it. */
        long sleep(long millis) {
            asleep += millis;
            return asleep;
        }

        /** Whether it spent more time waiting for a processor than working or sleeping. */
        boolean wasHeldUp() {
            return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanosAtStart) > 2 * (used() + asleep);
        }
    }

    /** Starts a span that is no part. */
    void begin(Duration limit) {
        begin("", limit);
    }

    void begin(String id, Duration limit) {
        span = new Span(id, limit.toMillis());
    }

    Span span() {
        return span;
    }

    /** Ends the span. A {@link Stop} within it counts before anything else. */
    synchronized Attempt end(Attempt.End end, Fault fault) {
        Duration used = Duration.ofMillis(span.used());
        Optional<Stop> stop = Stop.take();
        boolean late = end == Attempt.End.RETURNED && used.toMillis() > span.limit;
        long work = WorkCounter.total() - span.workAtStart;
        Luck luck = Luck.take();
        Attempt attempt = stop.isPresent() ? Attempt.of(stop.get().end(), Fault.thrown(stop.get()), used, work, luck)
                : Attempt.of(late ? Attempt.End.RETURNED_LATE : end, fault, used, work, luck);
        if (!span.id.isEmpty() && abandoned == null) {
            parts.add(new Part(span.id, attempt));
        }
        return attempt;
    }

    /** Ends the span with what it threw. */
    Attempt end(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; depth < 3 && isWrapper(cause) && cause.getCause() != null; depth++) {
            cause = cause.getCause();
        }
        if (cause instanceof OutOfMemoryError) {
            Watchdog.releaseReserve();
            return end(Attempt.End.OUT_OF_MEMORY, Fault.thrown(cause));
        }
        return end(Console.wasReadInVain() ? Attempt.End.NO_INPUT : Attempt.End.CRASHED, Fault.thrown(cause));
    }

    /** Ends the span for good: whatever the student's thread goes on to do is no longer recorded. */
    synchronized Attempt abandon(Attempt.End why, Fault where) {
        abandoned = abandoned == null ? end(why, where) : abandoned;
        return abandoned;
    }

    /** How the request ended, if it has been abandoned. */
    Optional<Attempt> abandoned() {
        return Optional.ofNullable(abandoned);
    }

    List<Part> parts() {
        return List.copyOf(parts);
    }

    /** Of the whole process, so that work handed to other threads counts too. */
    static long cpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    }
}
