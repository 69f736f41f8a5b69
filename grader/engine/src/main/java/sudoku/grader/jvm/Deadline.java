package sudoku.grader.jvm;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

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
    private static final ScheduledExecutorService TIMER = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "deadlines");
        thread.setDaemon(true);
        return thread;
    });

    private final Process process;
    private final Duration cpuLimit;
    private final long mostIdleSeconds;
    private final ScheduledFuture<?> polls;
    private Duration cpuAtFirstPoll;
    private Duration cpuAtLastPoll;
    private long idleSeconds;
    private volatile StopReason cause;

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

    /** To be asked once a read from the process has failed. */
    public StopReason cause() {
        try {
            // A shell, bubblewrap and Java all report a signal as 128 and its number. SIGABRT is a JVM's own crash.
            boolean killed = !process.waitFor(mostIdleSeconds, TimeUnit.SECONDS)
                    || process.exitValue() > 128 && process.exitValue() != 128 + 6;
            return cause != null ? cause : killed ? StopReason.MACHINE : StopReason.ENDED;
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
        // Under bubblewrap the JVM is a grandchild.
        Duration cpu = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .flatMap(each -> each.info().totalCpuDuration().stream()).reduce(Duration.ZERO, Duration::plus);
        cpuAtFirstPoll = cpuAtFirstPoll == null ? cpu : cpuAtFirstPoll;
        idleSeconds = cpu.equals(cpuAtLastPoll) ? idleSeconds + 1 : 0;
        cpuAtLastPoll = cpu;
        if (cpu.minus(cpuAtFirstPoll).compareTo(cpuLimit) > 0) {
            kill(StopReason.OUT_OF_TIME);
        } else if (idleSeconds >= mostIdleSeconds) {
            kill(StopReason.MACHINE);
        }
    }

    private void kill(StopReason why) {
        cause = why;
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
    }
}
