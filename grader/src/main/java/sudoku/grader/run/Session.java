package sudoku.grader.run;

import java.util.List;
import sudoku.grader.run.child.Attempt;
import sudoku.grader.run.child.Job;
import sudoku.grader.run.child.Request;

/** One student's program, ready to be asked things. A failure costs only its own request. For one thread at a time. */
public final class Session implements AutoCloseable {
    private final List<String> command;
    private final Job job;
    private Child child;

    Session(List<String> command, Job job) {
        this.command = command;
        this.job = job;
    }

    /** Has the program do this, in a new JVM if the last one is no longer fit. */
    public Attempt attempt(Request request) {
        Attempt first = attemptOnce(request);
        // A JVM that dies without a word may have been killed from outside, which is no fault of the student's.
        return first.end() == Attempt.End.LOST ? attemptOnce(request) : first;
    }

    private Attempt attemptOnce(Request request) {
        if (child == null || !child.isFit()) {
            close();
            child = Child.start(command, job);
        }
        return child.attempt(request);
    }

    /** Ends the current JVM. Any later request starts another. */
    @Override
    public void close() {
        if (child != null) {
            child.close();
            child = null;
        }
    }
}
