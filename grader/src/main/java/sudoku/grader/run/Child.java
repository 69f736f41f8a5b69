package sudoku.grader.run;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.run.child.Attempt;
import sudoku.grader.run.child.ChildMain;
import sudoku.grader.run.child.Job;
import sudoku.puzzles.Puzzle;

/** The grader's end of one child JVM. */
final class Child implements AutoCloseable {
    private static final Duration TIME_TO_START = Duration.ofSeconds(60);
    /** The child keeps its own time. This much later it is taken to be beyond answering, and is killed. */
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(5);

    private final Process process;
    private final Job job;
    private final DataOutputStream toChild;
    private final DataInputStream fromChild;
    private boolean fit = true;

    private Child(Process process, Job job) {
        this.process = process;
        this.job = job;
        toChild = new DataOutputStream(process.getOutputStream());
        fromChild = new DataInputStream(process.getInputStream());
    }

    static Child start(Path classPath, int memoryMb, Job job) {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        ProcessBuilder builder = new ProcessBuilder(java.toString(), "-Xmx" + memoryMb + "m",
                "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xlog:disable", "-XX:+DisplayVMOutputToStderr",
                "-cp", classPath.toString(), ChildMain.class.getName());
        // The instructor's environment may hold secrets, or JVM options that would override the limits.
        builder.environment().clear();
        try {
            Child child = new Child(builder.start(), job);
            child.greet();
            return child;
        } catch (IOException e) {
            throw new GraderFault("Cannot start a JVM to run the solvers in", e);
        }
    }

    /** Whether it can take another puzzle. After any trouble it cannot, and a new child takes over. */
    boolean isFit() {
        return fit;
    }

    Attempt attempt(Puzzle puzzle) {
        CompletableFuture<Boolean> killed = killAfter(job.wallTime().plus(TIME_TO_ANSWER));
        try {
            toChild.writeUTF(puzzle.givens());
            toChild.flush();
            Attempt attempt = Attempt.readFrom(fromChild);
            fit = fromChild.readBoolean();
            return attempt;
        } catch (IOException e) {
            fit = false;
            return killed.isDone() ? new Attempt(Attempt.End.TIMEOUT, List.of(), "")
                    : new Attempt(Attempt.End.CRASHED, List.of(),
                            "The program ended without an answer. A solver should return, not call System.exit.");
        } finally {
            killed.complete(false);
        }
    }

    @Override
    public void close() {
        kill();
        // Unlike kill, this also closes our ends of the pipes.
        process.destroyForcibly();
    }

    private void greet() throws IOException {
        CompletableFuture<Boolean> killed = killAfter(TIME_TO_START);
        try {
            job.writeTo(toChild);
            if (!fromChild.readUTF().equals(ChildMain.READY)) {
                throw new IOException("It did not say that it was ready.");
            }
        } catch (IOException e) {
            kill();
            String complaint = new String(process.getErrorStream().readNBytes(2_000), StandardCharsets.UTF_8);
            close();
            throw complaint.isBlank() ? e : new IOException(complaint.strip(), e);
        } finally {
            killed.complete(false);
        }
    }

    /** Kills the child after the delay, unless the result is completed with false first. */
    private CompletableFuture<Boolean> killAfter(Duration delay) {
        CompletableFuture<Boolean> killed = new CompletableFuture<Boolean>()
                .completeOnTimeout(true, delay.toMillis(), TimeUnit.MILLISECONDS);
        killed.thenAccept(late -> {
            if (late) {
                kill();
            }
        });
        return killed;
    }

    private void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
    }
}
