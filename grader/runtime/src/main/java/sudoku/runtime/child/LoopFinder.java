package sudoku.runtime.child;

import java.util.Arrays;

/** Finds the loop that a thread is stuck in. */
public final class LoopFinder {
    private static final int STACK_SAMPLES = 12;
    /** Sampling a stack that is deeper than this takes long, and shows only a recursion. */
    private static final int DEEPEST_SAMPLE = 1_000;

    private LoopFinder() {
    }

    /** One sample of a stack is mostly in some helper. The part that several share ends in the method that loops. */
    public static StackTraceElement[] stackOf(Thread thread) throws InterruptedException {
        StackTraceElement[] stack = thread.getStackTrace();
        int shared = stack.length;
        for (int sample = 0; sample < STACK_SAMPLES && stack.length < DEEPEST_SAMPLE && thread.isAlive(); sample++) {
            Thread.sleep(1);
            StackTraceElement[] other = thread.getStackTrace();
            int same = 0;
            while (same < Math.min(shared, other.length) && stack[stack.length - 1 - same].getMethodName()
                    .equals(other[other.length - 1 - same].getMethodName())) {
                same++;
            }
            shared = same == 0 ? shared : same;
        }
        return Arrays.copyOfRange(stack, stack.length - shared, stack.length);
    }
}
