package sudoku.grader.run;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.jvm.Deadline;
import sudoku.grader.jvm.Jvm;
import sudoku.grader.run.child.Attempt;
import sudoku.grader.run.child.ChildMain;
import sudoku.grader.run.child.Job;
import sudoku.grader.run.child.Request;

/** The grader's end of one child JVM. */
final class Child implements AutoCloseable {
    private static final Duration TIME_TO_START = Duration.ofSeconds(60);
    /** The child keeps its own time. This much later it is taken to be beyond answering, and is killed. */
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(5);

    private final Process process;
    private final DataOutputStream toChild;
    private final DataInputStream fromChild;
    private boolean fit = true;

    private Child(Process process) {
        this.process = process;
        toChild = new DataOutputStream(process.getOutputStream());
        fromChild = new DataInputStream(process.getInputStream());
    }

    static Child start(List<String> command, Job job) {
        try {
            Child child = new Child(Jvm.start(command));
            child.greet(job);
            return child;
        } catch (IOException e) {
            throw new GraderFault("Cannot start a JVM to run the solvers in", e);
        }
    }

    /** Whether it can take another request. After some kinds of trouble it cannot, and a new child takes over. */
    boolean isFit() {
        return fit;
    }

    Attempt attempt(Request request) {
        Deadline deadline = new Deadline(process, request.wallTime().plus(TIME_TO_ANSWER));
        try (deadline) {
            request.writeTo(toChild);
            Attempt attempt = Attempt.readFrom(fromChild);
            fit = fromChild.readBoolean();
            return attempt;
        } catch (IOException e) {
            fit = false;
            return Attempt.endedBy(deadline.hasPassed() ? Attempt.End.TIMEOUT : Attempt.End.LOST);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private void greet(Job job) throws IOException {
        Deadline deadline = new Deadline(process, TIME_TO_START);
        try (deadline) {
            job.writeTo(toChild);
            if (!fromChild.readUTF().equals(ChildMain.READY)) {
                throw new IOException("It did not say that it was ready.");
            }
        } catch (IOException e) {
            process.toHandle().destroyForcibly();
            String complaint = new String(process.getErrorStream().readNBytes(2_000), StandardCharsets.UTF_8);
            close();
            throw complaint.isBlank() ? e : new IOException(complaint.strip(), e);
        }
    }
}
