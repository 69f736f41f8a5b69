package sudoku.kernel.engine;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Stops a student's code from outside. Each of its methods and loops calls {@link #check}. */
public final class Brake {
    /** The JIT compiler takes a call site for a constant until it changes, so a check costs a hot loop nothing. */
    private static final MutableCallSite SITE = new MutableCallSite(MethodHandles.constant(boolean.class, false));
    private static final MethodHandle IS_ON = SITE.dynamicInvoker();
    private static final Set<Thread> STOPPING = ConcurrentHashMap.newKeySet();
    private static final long MILLIS_TO_STOP = 500;
    private static final int MOST_STOPS = 8;
    private static final int LAST_JAVA_THAT_STOPS_THREADS = 19;

    private static volatile boolean stoppingAll;

    private Brake() {
    }

    /** Throws if this thread is to stop. */
    public static void check() throws Throwable {
        if ((boolean) IS_ON.invokeExact() && (stoppingAll || STOPPING.contains(Thread.currentThread()))) {
            throw new Stopped();
        }
    }

    /** In place of {@code System.exit}. */
    public static void exit(int status) {
        throw new Stopped(status);
    }

    /** In place of {@code Runtime.exit} and {@code Runtime.halt}. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    /** Stops the thread that runs this task, and says whether the task has ended. */
    public static boolean stop(Thread thread, Future<?> task) {
        STOPPING.add(thread);
        update();
        thread.interrupt();
        // On a busy machine the thread may not have had a turn yet, and the JDK's code may swallow one stop.
        for (int tries = 0; tries < MOST_STOPS && !endsSoon(task); tries++) {
            stopWithinALibrary(thread);
        }
        boolean ended = task.isDone();
        // A thread that has not ended is still stopped, should it ever come back to the student's code.
        if (ended) {
            STOPPING.remove(thread);
            update();
        }
        return ended;
    }

    /** Until this is taken back, stops the student's code on every thread. */
    static void stopAll(boolean on) {
        stoppingAll = on;
        update();
    }

    private static synchronized void update() {
        SITE.setTarget(MethodHandles.constant(boolean.class, stoppingAll || !STOPPING.isEmpty()));
        MutableCallSite.syncAll(new MutableCallSite[] {SITE});
    }

    private static boolean endsSoon(Future<?> task) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(MILLIS_TO_STOP);
        while (!task.isDone() && System.nanoTime() < end) {
            LockSupport.parkNanos(1_000_000);
        }
        return task.isDone();
    }

    /** A loop in the JDK's own code has no checks. This is how JShell itself ends one, while Java still can. */
    @SuppressWarnings({"deprecation", "removal"})
    private static void stopWithinALibrary(Thread thread) {
        if (Runtime.version().feature() <= LAST_JAVA_THAT_STOPS_THREADS) {
            thread.stop();
        }
    }
}
