package sudoku.runtime.child;

import java.lang.reflect.InvocationTargetException;
import java.util.List;

/** Runs a program's {@code main}, with the puzzle on standard input. Its answer is its standard output. */
public final class MainCaller implements Caller {
    private static final int POLL_MILLIS = 5;

    private volatile LatestOutput output = new LatestOutput();

    @Override
    public void call(SubmissionLoader classes, String puzzle)
            throws ReflectiveOperationException, InterruptedException {
        output = new LatestOutput();
        Console.pipe(puzzle, output);
        List<Thread> earlierThreads = Watchdog.allThreads();
        try {
            MainMethod.invoke(classes.solverClass());
            awaitNewThreads(earlierThreads);
        } catch (InvocationTargetException | InterruptedException | Error thrown) {
            if (!Stop.isCleanExit()) {
                throw thrown;
            }
        }
        // For a program with a main, System.exit(0) is as good as returning. So the stop and its interrupt are cleared.
        if (Stop.isCleanExit()) {
            Console.closePipe();
            Stop.take();
            Thread.interrupted();
        }
    }

    @Override
    public String answer() {
        return output.text();
    }

    @Override
    public boolean needsFreshClasses() {
        return true;
    }

    /** A real JVM waits for the program's other threads, such as one that it starts for the sake of a deep stack. */
    private static void awaitNewThreads(List<Thread> earlierThreads) throws InterruptedException {
        boolean anyRunning = true;
        while (anyRunning && !Stop.isNoted()) {
            anyRunning = false;
            for (Thread thread : Watchdog.allThreads()) {
                if (!thread.isDaemon() && !earlierThreads.contains(thread)) {
                    thread.join(POLL_MILLIS);
                    anyRunning = true;
                }
            }
        }
    }
}
