package sudoku.grader.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.common.errors.GraderFault;
import sudoku.grader.jvm.Deadline;
import sudoku.grader.program.Statement;
import sudoku.grader.program.Suite;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.JUnitRun;
import sudoku.runtime.child.Job;
import sudoku.runtime.child.Reply;
import sudoku.runtime.child.Request;

/**
 * One student's program, ready for requests. A child is started when one is needed, and replaced when a request has
 * spoilt it, so a failure costs only its own request. For one thread at a time.
 */
public final class Session implements AutoCloseable {
    private static final int NO_PARTS = 0;

    private final ChildCommand command;
    private final ChildCommand hiddenCommand;
    private final Job job;
    private List<String> setUp = List.of();
    private double clockSlowedBy = 1;
    /** Null while none is running. */
    private ChildProcess child;

    Session(ChildCommand command, ChildCommand hiddenCommand, Job job) {
        this.command = command;
        this.hiddenCommand = hiddenCommand;
        this.job = job;
    }

    /**
     * Has the program do this.
     *
     * @throws GraderFault if the machine gets in the way each time
     */
    public Attempt attempt(Request request) {
        return ask(request, NO_PARTS).attempt();
    }

    /** From now on, runs these statements of a notebook before each request. */
    public void setUpWith(List<Statement> statements) {
        setUp = statements.stream().map(Statement::className).toList();
    }

    /** From now on, the program's clock runs so many times too slowly. */
    public void slowTheClockBy(double factor) {
        clockSlowedBy = factor;
    }

    /** Runs a suite, and gives an attempt for each of its tests. One that must be stopped costs no other. */
    public List<Attempt> test(Suite suite, long seed, Duration cpuTime) {
        Map<String, TestClassRun> runs = new HashMap<>();
        List<Attempt> attempts = new ArrayList<>();
        for (JUnitRun.Test test : suite.tests()) {
            String testClass = test.testClass();
            if (!runs.containsKey(testClass)) {
                runs.put(testClass, TestClassRun.run(this, suite, testClass, seed, cpuTime));
            }
            attempts.add(runs.get(testClass).attemptOf(test));
        }
        return List.copyOf(attempts);
    }

    /** Runs hidden tests. If they have data, only the JVM that runs them can read it, and that ends with them. */
    public List<Attempt> testHidden(Suite suite, long seed, Duration cpuTime) {
        if (hiddenCommand.equals(command) || suite.tests().isEmpty()) {
            return test(suite, seed, cpuTime);
        }
        restart();
        try (Session apart = new Session(hiddenCommand, hiddenCommand, job)) {
            apart.setUp = setUp;
            apart.clockSlowedBy = clockSlowedBy;
            return apart.test(suite, seed, cpuTime);
        }
    }

    /** Ends the current JVM. Any later request starts another. */
    public void restart() {
        if (child != null) {
            child.close();
            child = null;
        }
    }

    @Override
    public void close() {
        restart();
    }

    /**
     * The reply to a request that has at most so many parts. It is asked again if the child is held up, or is lost. A
     * child that is lost on the last try counts against the program; one that is held up never does.
     */
    Reply ask(Request request, int parts) {
        Request withConditions = request.withSetUp(setUp).withClockSlowedBy(clockSlowedBy);
        for (int tries = 1; tries <= Deadline.TRIES; tries++) {
            Reply reply = askOnce(withConditions, parts);
            boolean wasHeldUp = reply.attempt().end() == Attempt.End.HELD_UP;
            boolean wasLost = reply.attempt().end() == Attempt.End.LOST;
            boolean isLastTry = tries == Deadline.TRIES;
            if (!wasHeldUp && (!wasLost || isLastTry)) {
                return reply;
            }
        }
        throw new GraderFault("The JVM that runs solvers was held up or killed " + Deadline.TRIES + " times in a row."
                + " No grade was made from that. Run this again when the machine is less busy.");
    }

    private Reply askOnce(Request request, int parts) {
        if (child == null) {
            Optional<ChildProcess> started = ChildProcess.start(command, job);
            if (started.isEmpty()) {
                return Reply.none(Attempt.End.HELD_UP);
            }
            child = started.get();
        }
        Reply reply = child.ask(request, parts);
        if (!reply.childIsFit()) {
            restart();
        }
        return reply;
    }
}
