package sudoku.grader.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.grader.program.Suite;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.JUnitRun;
import sudoku.runtime.child.Part;
import sudoku.runtime.child.Reply;
import sudoku.runtime.child.Request;

/** One class of tests, run to its end. When a test has to be stopped, the class is run again without it. */
final class TestClassRun {
    private final Session session;
    private final Suite suite;
    private final String testClass;
    private final long seed;
    private final Duration cpuTime;
    private final List<Part> parts = new ArrayList<>();
    /** How the last run ended, which is all that is known of a test that it never reached. */
    private Attempt lastRun;

    private TestClassRun(Session session, Suite suite, String testClass, long seed, Duration cpuTime) {
        this.session = session;
        this.suite = suite;
        this.testClass = testClass;
        this.seed = seed;
        this.cpuTime = cpuTime;
    }

    /** Runs this class of the suite in the session. */
    static TestClassRun run(Session session, Suite suite, String testClass, long seed, Duration cpuTime) {
        TestClassRun run = new TestClassRun(session, suite, testClass, seed, cpuTime);
        run.runAll();
        return run;
    }

    /** A test fails with any class around it, as when {@code @BeforeAll} throws. */
    Attempt attemptOf(JUnitRun.Test test) {
        // A test's id starts with those of the classes around it.
        List<Part> ownAndAround = parts.stream().filter(part -> test.id().startsWith(part.id())).toList();
        for (Part part : ownAndAround) {
            if (!part.attempt().returned()) {
                return part.attempt();
            }
        }
        if (!ownAndAround.isEmpty()) {
            return ownAndAround.get(0).attempt();
        }
        return lastRun.returned() ? Attempt.endedBy(Attempt.End.LOST) : lastRun;
    }

    private void runAll() {
        List<String> ids = suite.tests().stream()
                .filter(test -> test.testClass().equals(testClass))
                .map(JUnitRun.Test::id)
                .toList();
        Reply reply = runUntilNoTestIsStopped(ids);
        parts.addAll(reply.parts());
        lastRun = reply.attempt();

        // A child that has died cannot say in which test, so each then has a child to itself.
        boolean died = lastRun.end() == Attempt.End.LOST || lastRun.end() == Attempt.End.OUT_OF_MEMORY;
        if (died && reply.parts().isEmpty()) {
            for (String id : ids) {
                List<String> others = new ArrayList<>(ids);
                others.remove(id);
                parts.addAll(runWithout(others, 1).parts());
            }
        }
    }

    /** Keeps the part of each test that is stopped, and returns the reply to the last run. */
    private Reply runUntilNoTestIsStopped(List<String> ids) {
        List<String> stoppedIds = new ArrayList<>();
        while (true) {
            Reply reply = runWithout(stoppedIds, ids.size());
            Optional<Part> stopped = stoppedPartOf(reply);
            if (stopped.isEmpty() || !ids.contains(stopped.get().id())) {
                return reply;
            }
            parts.add(stopped.get());
            stoppedIds.add(stopped.get().id());
            if (stoppedIds.size() == ids.size()) {
                return reply;
            }
        }
    }

    private Reply runWithout(List<String> leftOut, int mostParts) {
        return session.ask(Request.test(testClass, leftOut, seed, suite.classFiles(), cpuTime), mostParts);
    }

    /** The last part, if the whole run was stopped within it. */
    private static Optional<Part> stoppedPartOf(Reply reply) {
        if (reply.attempt().returned() || reply.parts().isEmpty()) {
            return Optional.empty();
        }
        Part last = reply.parts().get(reply.parts().size() - 1);
        return last.attempt().end() == reply.attempt().end() ? Optional.of(last) : Optional.empty();
    }
}
