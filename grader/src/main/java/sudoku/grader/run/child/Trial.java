package sudoku.grader.run.child;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import sudoku.Board;
import sudoku.Solver;

/** One solver on one puzzle. All student code runs on a thread of its own, while the caller's watches the clock. */
final class Trial {
    private static final long STACK_BYTES = 16L << 20;
    private static final int RESERVE_BYTES = 2 << 20;
    private static final int POLL_MILLIS = 20;
    private static final int LONGEST_MESSAGE = 300;

    private final Job job;
    private final Board board;
    private final Thread thread = new Thread(null, this::solve, "solver", STACK_BYTES);
    /** Given up when the heap runs out, so that there is room to report it. */
    private volatile byte[] reserve = new byte[RESERVE_BYTES];
    private volatile Attempt.End end = Attempt.End.RETURNED;
    private volatile String detail = "";

    Trial(Job job, Board board) {
        this.job = job;
        this.board = board;
    }

    Attempt run() throws InterruptedException {
        try {
            return finishesInTime() ? attempt(end, detail) : stop(Attempt.End.TIMEOUT);
        } catch (OutOfMemoryError e) {
            reserve = null;
            return stop(Attempt.End.OUT_OF_MEMORY);
        }
    }

    private boolean finishesInTime() throws InterruptedException {
        Duration cpuDeadline = cpuTimeSoFar().plus(job.cpuTime());
        long wallDeadline = System.nanoTime() + job.wallTime().toNanos();
        thread.start();
        do {
            thread.join(POLL_MILLIS);
        } while (thread.isAlive() && cpuTimeSoFar().compareTo(cpuDeadline) < 0 && System.nanoTime() - wallDeadline < 0);
        return !thread.isAlive();
    }

    private Attempt stop(Attempt.End why) {
        String where = studentLine(thread.getStackTrace());
        // From here on the board refuses the solver's moves, so it is reported as it stood.
        thread.interrupt();
        return attempt(why, where);
    }

    private Attempt attempt(Attempt.End how, String what) {
        return new Attempt(how, board.history().standing(), what);
    }

    private void solve() {
        try {
            Constructor<? extends Solver> constructor = new SubmissionLoader(job.classFiles())
                    .loadClass(job.solver()).asSubclass(Solver.class).getDeclaredConstructor();
            constructor.setAccessible(true);
            constructor.newInstance().solve(board);
        } catch (Throwable thrown) {
            reserve = null;
            // Set first, in case describing the failure fails too.
            end = Attempt.End.CRASHED;
            describe(unwrapped(thrown));
        }
    }

    private void describe(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            end = Attempt.End.OUT_OF_MEMORY;
            detail = studentLine(thrown.getStackTrace());
        } else {
            String message = thrown.getMessage() == null ? "" : ": " + thrown.getMessage();
            String what = studentLine(thrown.getStackTrace()) + thrown.getClass().getSimpleName() + message;
            detail = what.substring(0, Math.min(what.length(), LONGEST_MESSAGE));
        }
    }

    private static Throwable unwrapped(Throwable thrown) {
        boolean wrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        return wrapper && thrown.getCause() != null ? thrown.getCause() : thrown;
    }

    private static String studentLine(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (SubmissionLoader.NAME.equals(frame.getClassLoaderName())) {
                return frame.getFileName() + ", line " + frame.getLineNumber() + ": ";
            }
        }
        return "";
    }

    // Of the whole process, so that work handed to other threads counts too.
    private static Duration cpuTimeSoFar() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
