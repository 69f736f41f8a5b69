package sudoku.grader.jvm;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Kills a process after a time, unless it is closed first. That ends any read from the process. */
public final class Deadline implements AutoCloseable {
    private final CompletableFuture<Boolean> passed = new CompletableFuture<>();

    /** Starts the clock. */
    public Deadline(Process process, Duration time) {
        passed.completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS).thenAccept(late -> {
            if (late) {
                process.toHandle().destroyForcibly();
            }
        });
    }

    /** Whether the time ran out. */
    public boolean hasPassed() {
        return passed.getNow(false);
    }

    @Override
    public void close() {
        passed.complete(false);
    }
}
