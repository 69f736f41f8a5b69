package sudoku.grader.run.child;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import sudoku.Move;

/** One request under watch. All student code runs on a thread of its own, while the caller's keeps the limits. */
final class Trial {
    private static final long STACK_BYTES = 16L << 20;
    private static final int POLL_MILLIS = 20;
    private static final int MOST_THREADS = 64;
    private static final int MILLIS_TO_STOP = 50;
    private static final int STACK_SAMPLES = 12;

    /** Set by the child's shutdown hook, which then holds the JVM open. */
    private static volatile boolean exiting;

    private final Request request;
    private final Turn turn;
    private final Thread thread;
    private final Printed printed = new Printed();
    private final int threadsBefore = Thread.activeCount();
    private final long cpuBefore = cpuMillis();

    Trial(Job job, Request request) {
        this.request = request;
        turn = new Turn(job, request);
        thread = new Thread(null, turn, "solver", STACK_BYTES);
    }

    static void noteExit() {
        exiting = true;
    }

    Attempt run() throws InterruptedException {
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        try {
            thread.start();
            Attempt.End cut = watch();
            return cut == Attempt.End.RETURNED ? attempt(turn.end(), turn.fault()) : stop(cut);
        } catch (OutOfMemoryError e) {
            Turn.releaseReserve();
            return stop(Attempt.End.OUT_OF_MEMORY);
        }
    }

    /** Whether the JVM is as good as new, with nothing of this trial still running in it. */
    boolean leftNothingBehind(Attempt attempt) {
        return !exiting && !thread.isAlive() && Thread.activeCount() <= threadsBefore
                && attempt.end() != Attempt.End.OUT_OF_MEMORY && !attempt.fault().type().equals("StackOverflowError");
    }

    /** Waits until the thread ends or must be stopped, and says which. */
    private Attempt.End watch() throws InterruptedException {
        long start = System.nanoTime();
        long moves = 0;
        long lastMoveAt = 0;
        long asleep = 0;
        for (thread.join(POLL_MILLIS); thread.isAlive(); thread.join(POLL_MILLIS)) {
            long used = cpuMillis() - cpuBefore;
            if (turn.board().history().count() != moves) {
                moves = turn.board().history().count();
                lastMoveAt = used;
            }
            // Only sleep counts against the wall clock. Waiting for a busy machine's processor is not sleep.
            asleep += thread.getState() == Thread.State.RUNNABLE ? 0 : POLL_MILLIS;
            if (exiting) {
                return Attempt.End.EXITED;
            } else if (Thread.activeCount() > threadsBefore + MOST_THREADS) {
                return Attempt.End.TOO_MANY_THREADS;
            } else if (used >= request.cpuTime().toMillis() || used - lastMoveAt >= request.patience().toMillis()
                    || System.nanoTime() - start > request.wallTime().toNanos()) {
                return Attempt.End.TIMEOUT;
            } else if (asleep > 2 * request.cpuTime().toMillis() + used * 20) {
                return Attempt.End.ASLEEP;
            }
        }
        return Attempt.End.RETURNED;
    }

    private Attempt stop(Attempt.End why) throws InterruptedException {
        Fault where = Fault.at(why == Attempt.End.TIMEOUT ? stackOfLoop() : thread.getStackTrace(), "", "");
        // From here on the board refuses the solver's moves, so it is reported as it stood.
        thread.interrupt();
        thread.join(MILLIS_TO_STOP);
        return attempt(why, where);
    }

    /** One sample of a stack is mostly in some helper. The part that several share ends in the method that loops. */
    private StackTraceElement[] stackOfLoop() throws InterruptedException {
        StackTraceElement[] stack = thread.getStackTrace();
        int shared = stack.length;
        for (int sample = 0; sample < STACK_SAMPLES && thread.isAlive(); sample++) {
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

    private Attempt attempt(Attempt.End end, Fault fault) {
        List<Move> standing = request.kind() == Request.Kind.SOLVE ? turn.board().history().standing() : List.of();
        return new Attempt(end, standing, turn.board().history().count(), turn.answer(), fault, printed.text(),
                Duration.ofMillis(cpuMillis() - cpuBefore));
    }

    // Of the whole process, so that work handed to other threads counts too.
    private static long cpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
    }
}
