package sudoku.runtime.child;

import java.util.Arrays;

/** Finds the loop that a thread is stuck in. */
public final class LoopFinder {
    private static final int STACK_SAMPLES = 12;
    /** Sampling a stack that is deeper than this takes long, and shows only a recursion. */
    private static final int DEEPEST_SAMPLE = 1_000;

    private LoopFinder() {
    }

    /**
     * The thread's stack, from the method that loops outwards. A single sample would mostly start in some helper that
     * the loop calls, so this keeps only the frames that several samples share.
     */
    public static StackTraceElement[] stackOf(Thread thread) throws InterruptedException {
        StackTraceElement[] stack = thread.getStackTrace();
        if (stack.length >= DEEPEST_SAMPLE) {
            return stack;
        }
        for (int sample = 0; sample < STACK_SAMPLES && thread.isAlive(); sample++) {
            Thread.sleep(1);
            int shared = countSharedOuterFrames(stack, thread.getStackTrace());
            // A thread that has just ended has no frames, and that sample shows nothing.
            if (shared > 0) {
                stack = Arrays.copyOfRange(stack, stack.length - shared, stack.length);
            }
        }
        return stack;
    }

    /** A stack's outermost frame is its last. */
    private static int countSharedOuterFrames(StackTraceElement[] one, StackTraceElement[] other) {
        int most = Math.min(one.length, other.length);
        for (int depth = 0; depth < most; depth++) {
            String method = one[one.length - 1 - depth].getMethodName();
            String otherMethod = other[other.length - 1 - depth].getMethodName();
            if (!method.equals(otherMethod)) {
                return depth;
            }
        }
        return most;
    }
}
