package sudoku.runtime.child;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Keeps one request to its limits. All student code runs on a thread of its own, while the caller's watches. It never
 * looks at the wall clock, so a busy or paused machine changes nothing.
 */
final class Watchdog {
    private static final long STACK_BYTES = 16L << 20;
    private static final int MOST_THREADS = 64;
    private static final int MOST_PRINTED_BYTES = 2_000;
    private static final int MILLIS_TO_STOP = 50;
    private static final double FULL_HEAP = 0.9;
    /** Polls grow rarer, since on a busy machine their own processor time would add up. */
    private static final int SHORTEST_POLL_MILLIS = 20;
    private static final int LONGEST_POLL_MILLIS = 100;

    /** Given up when the heap runs out, so that there is room to report it. */
    private static volatile byte[] reserve = new byte[2 << 20];

    private final Request request;
    private final Timekeeper time = new Timekeeper();
    private final StudentCall call;
    private final Thread thread;
    private final Printout printed = new Printout(MOST_PRINTED_BYTES);
    private final List<Thread> ourThreads = allThreads();
    private long lastProgressAt;

    Watchdog(Job job, Request request) {
        this.request = request;
        call = new StudentCall(job, request, time, printed);
        thread = new Thread(null, call, "solver", STACK_BYTES);
    }

    static void releaseReserve() {
        reserve = null;
    }

    Reply run() throws InterruptedException {
        WorkCounter.expect(thread);
        WorkClock.start(request.clockSlowedBy());
        time.begin(request.cpuTime());
        Attempt ending;
        try {
            thread.start();
            Optional<Attempt.End> overLimit = watch();
            ending = overLimit.isPresent() ? stop(overLimit.get()) : time.abandoned().orElse(call.ending());
        } catch (OutOfMemoryError e) {
            releaseReserve();
            ending = stop(Attempt.End.OUT_OF_MEMORY);
        }
        return reply(ending);
    }

    /** Waits until the thread ends, or else says why it must be stopped. */
    private Optional<Attempt.End> watch() throws InterruptedException {
        Timekeeper.Span whole = time.span();
        long asleepInAll = 0;
        long progress = 0;
        for (int poll = SHORTEST_POLL_MILLIS; true; poll = Math.min(poll + 1, LONGEST_POLL_MILLIS)) {
            WorkClock.runUpTo(whole.used() + asleepInAll + 2L * poll);
            thread.join(poll);
            if (!thread.isAlive() || time.abandoned().isPresent()) {
                return Optional.empty();
            }
            Timekeeper.Span span = time.span();
            long used = span.used();
            if (call.progress() != progress) {
                progress = call.progress();
                lastProgressAt = used;
            }
            List<Thread> threads = studentsThreads();
            long slept = anyCanRun(threads) ? 0 : poll;
            asleepInAll += slept;
            if (threads.size() > MOST_THREADS) {
                return Optional.of(Attempt.End.TOO_MANY_THREADS);
            } else if (used >= span.limit() * Timekeeper.OVERRUN || isOutOfPatience(span, used)) {
                return Optional.of(Attempt.End.TIMEOUT);
            } else if (span.sleep(slept) > 2 * span.limit()) {
                return Optional.of(Attempt.End.ASLEEP);
            }
        }
    }

    /** A notebook's set-up has a longer limit than the solver, and makes no progress. */
    private boolean isOutOfPatience(Timekeeper.Span span, long used) {
        return request.patience().isPresent() && span.limit() == request.cpuTime().toMillis()
                && used - lastProgressAt >= request.patience().get().toMillis();
    }

    private Attempt stop(Attempt.End why) throws InterruptedException {
        // Collecting a full heap takes so long that the time may run out just before the memory does.
        Runtime runtime = Runtime.getRuntime();
        boolean full = runtime.totalMemory() - runtime.freeMemory() > FULL_HEAP * runtime.maxMemory();
        if (why == Attempt.End.TIMEOUT && !full) {
            return time.abandon(why, Fault.stoppedAt(LoopFinder.stackOf(thread)));
        }
        releaseReserve();
        return time.abandon(why == Attempt.End.TIMEOUT ? Attempt.End.OUT_OF_MEMORY : why,
                Fault.stoppedAt(thread.getStackTrace()));
    }

    private Reply reply(Attempt ending) throws InterruptedException {
        List<Part> parts = time.parts();
        // The library refuses an interrupted thread's changes, so an answer is reported as it stood.
        thread.interrupt();
        thread.join(MILLIS_TO_STOP);
        Attempt attempt = new Attempt(ending.end(), ending.fault(), ending.cpuTime(), ending.work(),
                Duration.ofMillis(lastProgressAt), call.answers(), printed.text(), ending.luck());
        boolean fit = studentsThreads().isEmpty() && reserve != null && !ending.fault().isStackOverflow();
        return new Reply(attempt, parts, fit);
    }

    private List<Thread> studentsThreads() {
        List<Thread> threads = allThreads();
        threads.removeAll(ourThreads);
        return threads;
    }

    /** A thread that waits for a busy machine's processor counts as running, and not as asleep. */
    private static boolean anyCanRun(List<Thread> threads) {
        for (Thread each : threads) {
            if (each.getState() == Thread.State.RUNNABLE) {
                return true;
            }
        }
        return false;
    }

    static List<Thread> allThreads() {
        Thread[] threads = new Thread[4 * MOST_THREADS];
        int count = Thread.currentThread().getThreadGroup().getParent().enumerate(threads);
        return new ArrayList<>(Arrays.asList(threads).subList(0, count));
    }
}
