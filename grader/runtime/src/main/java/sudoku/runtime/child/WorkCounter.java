package sudoku.runtime.child;

import java.util.concurrent.atomic.LongAdder;

/** Counts the steps of student code. The compiler puts a call of {@link #step} into each of its methods and loops. */
public final class WorkCounter {
    private static final LongAdder OF_OTHER_THREADS = new LongAdder();

    /** Nearly all steps are this thread's, and a plain field counts them several times as fast. */
    private static Thread firstThread;
    private static long ofFirstThread;

    private WorkCounter() {
    }

    /** Counts one step. */
    public static void step() {
        if (Thread.currentThread() == firstThread) {
            ofFirstThread++;
        } else {
            OF_OTHER_THREADS.increment();
        }
    }

    /** Says which thread student code is about to start on. */
    static void expect(Thread thread) {
        firstThread = thread;
    }

    /** The steps since this JVM started. */
    static long total() {
        return ofFirstThread + OF_OTHER_THREADS.sum();
    }
}
