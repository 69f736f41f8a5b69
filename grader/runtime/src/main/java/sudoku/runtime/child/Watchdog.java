package sudoku.runtime.child;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Keeps one request to its limits. All student code runs on a thread of its own, while the child's main thread watches.
 * It never looks at the wall clock, so a busy or paused machine changes nothing.
 */
final class Watchdog {
    private static final long STACK_BYTES = 16L << 20;
    private static final int MOST_THREADS = 64;
    private static final int MOST_PRINTED_BYTES = 2_000;
    private static final int MILLIS_TO_STOP = 50;
    /** Code may run a quarter over its limit, so that the grader can tell a near miss from an endless loop. */
    private static final double OVERRUN = 1.25;
    /** Code may sleep for this many times as long as it may work. */
    private static final int LIMITS_ASLEEP = 2;
    /** A heap of which more than this share is in use counts as full. */
    private static final double FULL_HEAP = 0.9;
    /** Polls grow rarer, since on a busy machine their own processor time would add up. */
    private static final int SHORTEST_POLL_MILLIS = 20;
    private static final int LONGEST_POLL_MILLIS = 100;

    /** Memory that is given up when the heap runs out, so that there is room to report it. */
    private static volatile byte[] reserve = new byte[2 << 20];

    private final Request request;
    private final Timekeeper time = new Timekeeper();
    private final StudentCall call;
    private final Thread thread;
    private final Printout printed = new Printout(MOST_PRINTED_BYTES);
    private final List<Thread> ourThreads = allThreads();
    private long lastProgress;
    private long lastProgressAtMillis;
    private long asleepInAllMillis;

    Watchdog(Job job, Request request) {
        this.request = request;
        call = new StudentCall(job, request, time, printed);
        thread = new Thread(null, call, "solver", STACK_BYTES);
    }

    static void releaseReserve() {
        reserve = null;
    }

    /** The JVM's live threads, or enough of them to show that there are too many. */
    static List<Thread> allThreads() {
        Thread[] threads = new Thread[4 * MOST_THREADS];
        ThreadGroup root = Thread.currentThread().getThreadGroup().getParent();
        int count = root.enumerate(threads);
        return new ArrayList<>(Arrays.asList(threads).subList(0, count));
    }

    /** Has the request carried out, and stops it if it passes a limit. */
    Reply run() throws InterruptedException {
        WorkCounter.expect(thread);
        WorkClock.start(request);
        time.begin(request.cpuTime());
        Attempt ending;
        // Loading a class may draw an identity hash, which would change the order of a student's HashSet. So the
        // classes that polling needs are loaded before their code starts.
        poll(0);
        try {
            thread.start();
            ending = watch();
        } catch (OutOfMemoryError e) {
            releaseReserve();
            ending = stop(Attempt.End.OUT_OF_MEMORY);
        }
        // A drawing that has to be stopped is no fault of the student's.
        return replyWith(call.hasBegunToDraw() ? call.ending() : ending);
    }

    /** Waits until the thread ends or has to be stopped, and says how it ended. */
    private Attempt watch() throws InterruptedException {
        Timekeeper.Span wholeRequest = time.span();
        int pollMillis = SHORTEST_POLL_MILLIS;
        while (true) {
            // The code's clock may run on until a little after the next poll, which shows whether it really ran.
            WorkClock.runUpTo(wholeRequest.usedMillis() + asleepInAllMillis + 2L * pollMillis);
            thread.join(pollMillis);
            if (!thread.isAlive() || time.abandoned().isPresent()) {
                return time.abandoned().orElse(call.ending());
            }
            Optional<Attempt.End> overLimit = poll(pollMillis);
            if (overLimit.isPresent()) {
                return stop(overLimit.get());
            }
            pollMillis = Math.min(pollMillis + 1, LONGEST_POLL_MILLIS);
        }
    }

    /** Notes the code's progress and sleep since the last poll, and says why it must be stopped, if it must. */
    private Optional<Attempt.End> poll(int millisSinceLastPoll) {
        Timekeeper.Span span = time.span();
        long usedMillis = span.usedMillis();
        long progress = call.progress();
        if (progress != lastProgress) {
            lastProgress = progress;
            lastProgressAtMillis = usedMillis;
        }
        List<Thread> threads = studentsThreads();
        boolean isAsleep = !anyCanRun(threads);
        if (threads.size() > MOST_THREADS) {
            return Optional.of(Attempt.End.TOO_MANY_THREADS);
        }
        if (usedMillis >= span.limitMillis() * OVERRUN || isOutOfPatience(span, usedMillis)) {
            return Optional.of(Attempt.End.TIMEOUT);
        }
        if (isAsleep) {
            asleepInAllMillis += millisSinceLastPoll;
            span.addSleep(millisSinceLastPoll);
        }
        if (span.asleepMillis() > LIMITS_ASLEEP * span.limitMillis()) {
            return Optional.of(Attempt.End.ASLEEP);
        }
        return Optional.empty();
    }

    private boolean isOutOfPatience(Timekeeper.Span span, long usedMillis) {
        // A notebook's set-up makes no progress, and is known by its longer limit.
        boolean isSetUp = span.limitMillis() != request.cpuTime().toMillis();
        if (request.patience().isEmpty() || isSetUp) {
            return false;
        }
        return usedMillis - lastProgressAtMillis >= request.patience().get().toMillis();
    }

    private Attempt stop(Attempt.End why) throws InterruptedException {
        boolean outOfTime = why == Attempt.End.TIMEOUT;
        if (outOfTime && !isHeapFull()) {
            return time.abandon(why, Fault.stoppedAt(LoopFinder.stackOf(thread)));
        }
        releaseReserve();
        // Collecting a full heap takes so long that the time may run out just before the memory does.
        Attempt.End cause = outOfTime ? Attempt.End.OUT_OF_MEMORY : why;
        return time.abandon(cause, Fault.stoppedAt(thread.getStackTrace()));
    }

    private Reply replyWith(Attempt ending) throws InterruptedException {
        List<Part> parts = new ArrayList<>();
        for (Part part : time.parts()) {
            parts.add(new Part(part.id(), part.attempt().withDrawings(call.drawings().of(part.id()))));
        }
        // The library refuses an interrupted thread's changes, so an answer is reported as it stood.
        thread.interrupt();
        thread.join(MILLIS_TO_STOP);
        Attempt attempt = new Attempt(ending.end(), ending.fault(), ending.cpuTime(), ending.work(),
                Duration.ofMillis(lastProgressAtMillis), call.answers(), printed.text(), ending.luck(),
                call.drawings().of(FailureDrawings.WHOLE_REQUEST));
        boolean childIsFit = studentsThreads().isEmpty() && reserve != null && !ending.fault().isStackOverflow();
        return new Reply(attempt, parts, childIsFit);
    }

    private List<Thread> studentsThreads() {
        List<Thread> threads = allThreads();
        threads.removeAll(ourThreads);
        return threads;
    }

    private static boolean isHeapFull() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() > FULL_HEAP * runtime.maxMemory();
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
}
