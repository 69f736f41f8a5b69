package sudoku.runtime.child;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Counts the steps of student code, and stops it at any limit. The compiler puts a call of {@link #step} into each of
 * its methods and loops.
 */
public final class WorkCounter {
    private static final AtomicLong OF_OTHER_THREADS = new AtomicLong();

    /** Nearly all steps are this thread's, and a plain field counts them several times as fast. */
    private static Thread firstThread;
    private static long ofFirstThread;
    /** The total at which the code may take no further step. */
    private static long lastStep = Long.MAX_VALUE;

    private WorkCounter() {
    }

    /** Counts one step, or throws if none is left. */
    public static void step() {
        if (total() >= lastStep) {
            throw outOfSteps();
        } else if (Thread.currentThread() == firstThread) {
            ofFirstThread++;
        } else {
            OF_OTHER_THREADS.incrementAndGet();
        }
    }

    /** Says which thread student code is about to start on. It starts with no limit. */
    static void expect(Thread thread) {
        firstThread = thread;
        lastStep = Long.MAX_VALUE;
    }

    /** Lets the code take only so many more steps. */
    static void allow(long steps) {
        lastStep = total() + steps;
    }

    /** The steps since this JVM started. */
    static long total() {
        return ofFirstThread + OF_OTHER_THREADS.get();
    }

    /** The code may catch this, but nothing that it prints afterwards is kept. */
    private static Stop outOfSteps() {
        Console.silence();
        return Stop.noted(Attempt.End.OUT_OF_STEPS, "It has used all its steps.");
    }
}
