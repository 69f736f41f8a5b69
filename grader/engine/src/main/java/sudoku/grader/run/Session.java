package sudoku.grader.run;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.common.errors.GraderFault;
import sudoku.grader.jvm.Deadline;
import sudoku.grader.program.Statement;
import sudoku.grader.program.Suite;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Job;
import sudoku.runtime.child.Reply;
import sudoku.runtime.child.Request;

/** One student's program, ready to be asked things. A failure costs only its own request. For one thread at a time. */
public final class Session implements AutoCloseable {
    private final Runner.ChildCommand command;
    private final Runner.ChildCommand withHiddenData;
    private final Job job;
    private List<String> setUp = List.of();
    private double clockSlowedBy = 1;
    private ChildProcess child;

    Session(Runner.ChildCommand command, Runner.ChildCommand withHiddenData, Job job) {
        this.command = command;
        this.withHiddenData = withHiddenData;
        this.job = job;
    }

    /**
     * Has the program do this.
     *
     * @throws GraderFault if the machine gets in the way each time
     */
    public Attempt attempt(Request request) {
        return ask(request, 0).attempt();
    }

    /** From now on, runs these statements of a notebook before each request. */
    public void setUpWith(List<Statement> statements) {
        setUp = statements.stream().map(Statement::className).toList();
    }

    /** From now on, the program's clock runs so many times too slowly. */
    public void slowTheClockBy(double factor) {
        clockSlowedBy = factor;
    }

    /** Runs hidden tests. If they have data, only the JVM that runs them can read it, and that ends with them. */
    public List<Attempt> testHidden(Suite suite, long seed, Duration cpuTime) {
        if (withHiddenData.equals(command) || suite.tests().isEmpty()) {
            return test(suite, seed, cpuTime);
        }
        try (Session apart = new Session(withHiddenData, withHiddenData, job)) {
            restart();
            apart.setUp = setUp;
            apart.clockSlowedBy = clockSlowedBy;
            return apart.test(suite, seed, cpuTime);
        }
    }

    /** Runs a suite, and gives an attempt for each of its tests. One that must be stopped costs no other. */
    public List<Attempt> test(Suite suite, long seed, Duration cpuTime) {
        Map<String, TestClassRun> runs = new HashMap<>();
        return suite.tests().stream().map(test -> runs
                .computeIfAbsent(test.testClass(), name -> new TestClassRun(this, suite, name, seed, cpuTime))
                .attemptOf(test)).toList();
    }

    Reply ask(Request request, int parts) {
        for (int tries = 1; tries <= Deadline.TRIES; tries++) {
            Reply reply = askOnce(request.withSetUp(setUp).withClockSlowedBy(clockSlowedBy), parts);
            Attempt.End end = reply.attempt().end();
            if (end != Attempt.End.HELD_UP && (end != Attempt.End.LOST || tries == Deadline.TRIES)) {
                return reply;
            }
        }
        throw new GraderFault("The JVM that runs solvers was held up or killed " + Deadline.TRIES + " times in a row."
                + " No grade was made from that. Run this again when the machine is less busy.");
    }

    private Reply askOnce(Request request, int parts) {
        if (child == null) {
            child = ChildProcess.start(command, job).orElse(null);
        }
        Reply reply = child == null ? Reply.none(Attempt.End.HELD_UP) : child.ask(request, parts);
        if (!reply.childIsFit()) {
            restart();
        }
        return reply;
    }

    @Override
    public void close() {
        restart();
    }

    /** Ends the current JVM. Any later request starts another. */
    public void restart() {
        if (child != null) {
            child.close();
            child = null;
        }
    }
}
