package sudoku.kernel.engine;

import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The thread that a notebook's code runs on, and any that this code starts. */
public final class CellThread {
    /** Deep enough for a recursion over a large list, and shallow enough that an endless one fails at once. */
    private static final long STACK_BYTES = 8L << 20;
    private static final int POLL_MILLIS = 20;
    private static final int MOST_THREADS = 1_000;

    private final ThreadGroup group = new ThreadGroup("cells") {
        @Override
        public void uncaughtException(Thread dying, Throwable thrown) {
            if (!(thrown instanceof Stopped) && !stopWanted) {
                super.uncaughtException(dying, thrown);
            }
        }
    };
    private ExecutorService executor = newExecutor();
    private volatile Thread thread;
    private volatile boolean stopWanted;

    /**
     * How some code ended.
     *
     * @param value absent if it gave null or nothing
     * @param thrown for code that was stopped, a {@link Stopped} with the stack as it stood
     * @param stillRunning whether it was to be stopped, and could not be
     */
    public record Ending<T>(Optional<T> value, Optional<Throwable> thrown, boolean stillRunning) {
        static <T> Ending<T> of(Throwable thrown, boolean stillRunning) {
            return new Ending<>(Optional.empty(), Optional.of(thrown), stillRunning);
        }
    }

    /** Forgets any earlier wish to stop. */
    public void beginCell() {
        stopWanted = false;
    }

    /** Has the running cell stopped. Any thread may call this. */
    public void stop() {
        stopWanted = true;
    }

    /** Whether the caller is on this thread, or on one that it has started. */
    public boolean isCurrent() {
        return group.parentOf(Thread.currentThread().getThreadGroup());
    }

    /** Runs the code, and waits until it ends or is stopped. */
    public <T> Ending<T> run(Callable<T> code) {
        FutureTask<T> task = new FutureTask<>(code);
        // A magic or the function eval runs code from within code.
        if (isCurrent()) {
            task.run();
        } else if (!stopWanted) {
            executor.execute(task);
        } else {
            return Ending.of(new Stopped(), false);
        }
        while (!stopWanted) {
            try {
                return new Ending<>(Optional.ofNullable(task.get(POLL_MILLIS, TimeUnit.MILLISECONDS)), Optional.empty(),
                        false);
            } catch (ExecutionException e) {
                return Ending.of(e.getCause() instanceof InvocationTargetException call ? call.getCause()
                        : e.getCause(), false);
            } catch (InterruptedException e) {
                stopWanted = true;
            } catch (TimeoutException stillAtWork) {
                continue;
            }
        }
        return isCurrent() ? Ending.of(new Stopped(), false) : stopAll(task);
    }

    private <T> Ending<T> stopAll(FutureTask<T> task) {
        Stopped stopped = new Stopped();
        stopped.setStackTrace(thread.getStackTrace());
        Brake.stopAll(true);
        group.interrupt();
        boolean ended = Brake.stop(thread, task);
        awaitTheOtherThreads();
        Brake.stopAll(false);
        executor.shutdown();
        executor = newExecutor();
        return Ending.of(stopped, !ended);
    }

    /** A thread notices the brake only while it has a processor. */
    private void awaitTheOtherThreads() {
        Thread[] threads = new Thread[MOST_THREADS];
        for (int poll = 0; poll < POLL_MILLIS && Stream.of(threads).limit(group.enumerate(threads))
                .anyMatch(other -> other.getState() == Thread.State.RUNNABLE); poll++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        }
    }

    private ExecutorService newExecutor() {
        return Executors.newSingleThreadExecutor(work -> {
            thread = new Thread(group, work, "cell", STACK_BYTES);
            thread.setDaemon(true);
            return thread;
        });
    }
}
