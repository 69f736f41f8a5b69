package sudoku.grader.run;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import sudoku.common.errors.GraderFault;
import sudoku.grader.jvm.Deadline;
import sudoku.grader.jvm.Jvm;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.ChildMain;
import sudoku.runtime.child.Job;
import sudoku.runtime.child.Reply;
import sudoku.runtime.child.Request;

/** The grader's end of one child JVM. */
final class ChildProcess implements AutoCloseable {
    private static final Duration TIME_TO_START = Duration.ofSeconds(60);
    /** The child keeps its own limits. Past this many times those it is beyond answering, as when its heap is full. */
    private static final int LIMITS_TO_ANSWER = 8;

    private final Process process;
    private final DataOutputStream toChild;
    private final DataInputStream fromChild;

    private ChildProcess(Process process) {
        this.process = process;
        toChild = new DataOutputStream(process.getOutputStream());
        fromChild = new DataInputStream(process.getInputStream());
    }

    /**
     * A child that is ready for requests, unless the machine got in the way.
     *
     * @throws GraderFault if it ended by itself, which it would do again
     */
    static Optional<ChildProcess> start(Runner.ChildCommand command, Job job) {
        try {
            ChildProcess child = new ChildProcess(Jvm.start(command.words(), command.folder()));
            return child.greet(job) ? Optional.of(child) : Optional.empty();
        } catch (IOException e) {
            throw new GraderFault("Cannot start a JVM to run the solvers in", e);
        }
    }

    /** The reply to a request that has at most so many parts. */
    Reply ask(Request request, int parts) {
        Duration allowed = request.cpuTime().multipliedBy(LIMITS_TO_ANSWER + 2L * parts).plusSeconds(10);
        Deadline deadline = new Deadline(process, allowed, request.cpuTime().multipliedBy(2));
        try (deadline) {
            request.writeTo(toChild);
            return Reply.readFrom(fromChild);
        } catch (IOException e) {
            return Reply.none(switch (deadline.cause()) {
                case OUT_OF_TIME -> Attempt.End.TIMEOUT;
                case MACHINE -> Attempt.End.HELD_UP;
                case ENDED -> Attempt.End.LOST;
            });
        }
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private boolean greet(Job job) throws IOException {
        Deadline deadline = new Deadline(process, TIME_TO_START, Duration.ZERO);
        try (deadline) {
            job.writeTo(toChild);
            if (!fromChild.readUTF().equals(ChildMain.READY)) {
                throw new IOException("It did not say that it was ready.");
            }
            return true;
        } catch (IOException e) {
            boolean machine = deadline.cause() == Deadline.StopReason.MACHINE;
            process.toHandle().destroyForcibly();
            String complaint = new String(process.getErrorStream().readNBytes(2_000), StandardCharsets.UTF_8);
            close();
            if (machine) {
                return false;
            }
            throw complaint.isBlank() ? e : new IOException(complaint.strip(), e);
        }
    }
}
