package sudoku.grader.jvm;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;

/**
 * Kills a process that uses too much processor time, or gets none at all, unless this is closed first. That ends any
 * read from the process. A process that is merely slow, as on a busy machine, is left to finish.
 */
public final class Deadline implements AutoCloseable {
    /** The system property that says for how many seconds a JVM may get no processor time before it is replaced. */
    public static final String STALL_PROPERTY = "course.stall-seconds";
    /** How often the grader tries something before it gives up on the machine. */
    public static final int TRIES = 3;

    private static final int STANDARD_STALL_SECONDS = 60;
    /** A shell, bubblewrap and Java all report death by a signal as this status plus the signal's number. */
    private static final int SIGNALLED = 128;
    /** The signal with which a JVM ends its own crash. */
    private static final int SIGABRT = 6;
    private static final ScheduledExecutorService TIMER = Executors.newSingleThreadScheduledExecutor(Deadline::daemon);

    private final Process process;
    private final Duration cpuLimit;
    private final long mostIdleSeconds;
    private final ScheduledFuture<?> polls;
    /** Both are null until the first poll. */
    private Duration cpuAtFirstPoll;
    private Duration cpuAtLastPoll;
    private long idleSeconds;
    /** Null unless this has killed the process. */
    private volatile StopReason killedFor;

    /** Why a process stopped answering. */
    public enum StopReason {
        /** It was killed for using up its processor time. */
        OUT_OF_TIME,
        /** It was killed from outside, or for getting no processor time. Its task is not to blame. */
        MACHINE,
        /** It ended by itself. */
        ENDED
    }

    /** Starts to watch a process that may sleep for so long. */
    public Deadline(Process process, Duration cpuLimit, Duration sleep) {
        this.process = process;
        this.cpuLimit = cpuLimit;
        mostIdleSeconds = sleep.toSeconds() + Integer.getInteger(STALL_PROPERTY, STANDARD_STALL_SECONDS);
        // Polls are counted, and not timed, so that a laptop which is shut for an hour loses a second.
        polls = TIMER.scheduleWithFixedDelay(this::poll, 1, 1, TimeUnit.SECONDS);
    }

    /** Why the process stopped answering. To be asked once a read from it has failed. */
    public StopReason cause() {
        try {
            boolean hasEnded = process.waitFor(mostIdleSeconds, TimeUnit.SECONDS);
            if (killedFor != null) {
                return killedFor;
            }
            return hasEnded && !wasKilled(process.exitValue()) ? StopReason.ENDED : StopReason.MACHINE;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Grading was interrupted.");
        }
    }

    @Override
    public void close() {
        polls.cancel(false);
    }

    private void poll() {
        Duration cpu = cpuUsed();
        if (cpuAtFirstPoll == null) {
            cpuAtFirstPoll = cpu;
        }
        if (cpu.equals(cpuAtLastPoll)) {
            idleSeconds++;
        } else {
            idleSeconds = 0;
        }
        cpuAtLastPoll = cpu;
        if (cpu.minus(cpuAtFirstPoll).compareTo(cpuLimit) > 0) {
            kill(StopReason.OUT_OF_TIME);
        } else if (idleSeconds >= mostIdleSeconds) {
            kill(StopReason.MACHINE);
        }
    }

    private Duration cpuUsed() {
        Duration total = Duration.ZERO;
        for (ProcessHandle each : processAndDescendants()) {
            total = total.plus(each.info().totalCpuDuration().orElse(Duration.ZERO));
        }
        return total;
    }

    private void kill(StopReason why) {
        killedFor = why;
        for (ProcessHandle each : processAndDescendants()) {
            each.destroyForcibly();
        }
    }

    /** Under bubblewrap the JVM is a grandchild. The process itself comes last. */
    private List<ProcessHandle> processAndDescendants() {
        List<ProcessHandle> all = new ArrayList<>(process.descendants().toList());
        all.add(process.toHandle());
        return all;
    }

    private static boolean wasKilled(int exitStatus) {
        return exitStatus > SIGNALLED && exitStatus != SIGNALLED + SIGABRT;
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "deadlines");
        thread.setDaemon(true);
        return thread;
    }
}
