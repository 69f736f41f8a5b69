package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import sudoku.grader.jvm.Deadline;

/** Pauses JVMs that this test's own run starts, as a machine with no time for them would. */
public final class Pauses implements AutoCloseable {
    /** The JVMs that run solvers for the tiny assignment, known by their heap. */
    public static final String SOLVERS = "-Xmx48m";
    /** Those that compile. */
    public static final String COMPILERS = "-Xmx256m";

    private final List<ProcessHandle> earlier = ProcessHandle.current().descendants().toList();
    private final Set<ProcessHandle> paused = new HashSet<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final String kind;

    private Pauses(String kind) {
        this.kind = kind;
        System.setProperty(Deadline.STALL_PROPERTY, "2");
    }

    /** Pauses the next so many JVMs of a kind for good, once each has used this much processor time. */
    public static Pauses forGood(String kind, int most, Duration after) {
        Pauses pauses = new Pauses(kind);
        pauses.timer.scheduleWithFixedDelay(() -> pauses.jvms()
                .filter(jvm -> jvm.info().totalCpuDuration().orElse(Duration.ZERO).compareTo(after) >= 0)
                .filter(jvm -> pauses.paused.size() < most && pauses.paused.add(jvm))
                .forEach(jvm -> signal(jvm, "kill -STOP $0")), 0, 10, TimeUnit.MILLISECONDS);
        return pauses;
    }

    /** Lets each JVM of a kind have only about a tenth of the time. */
    public static Pauses mostOfTheTime(String kind) {
        Pauses pauses = new Pauses(kind);
        pauses.timer.scheduleWithFixedDelay(() -> pauses.jvms().forEach(jvm -> {
            pauses.paused.add(jvm);
            signal(jvm, "kill -STOP $0; sleep 0.4; kill -CONT $0");
        }), 0, 40, TimeUnit.MILLISECONDS);
        return pauses;
    }

    /** Stops pausing, and says how many JVMs were paused. */
    public int end() {
        timer.shutdown();
        try {
            assertThat(timer.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        return paused.size();
    }

    @Override
    public void close() {
        end();
        paused.forEach(ProcessHandle::destroyForcibly);
        System.clearProperty(Deadline.STALL_PROPERTY);
    }

    private Stream<ProcessHandle> jvms() {
        return ProcessHandle.current().descendants().filter(process -> !earlier.contains(process))
                .filter(process -> process.info().command().orElse("").endsWith("/java"))
                .filter(process -> process.info().commandLine().orElse("").contains(kind));
    }

    private static void signal(ProcessHandle jvm, String script) {
        try {
            new ProcessBuilder("sh", "-c", script, Long.toString(jvm.pid())).start().onExit().join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
