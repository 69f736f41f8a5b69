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
    private final List<Part> parts = new ArrayList<>();
    /** How the last run ended, which is all that is known of a test that it never reached. */
    private final Attempt lastRun;

    TestClassRun(Session session, Suite suite, String testClass, long seed, Duration cpuTime) {
        List<String> ids = suite.tests().stream().filter(test -> test.testClass().equals(testClass))
                .map(JUnitRun.Test::id).toList();
        List<String> stopped = new ArrayList<>();
        Reply reply;
        Optional<Part> culprit;
        do {
            reply = session.ask(Request.test(testClass, stopped, seed, suite.classFiles(), cpuTime), ids.size());
            culprit = stoppedIn(reply).filter(part -> ids.contains(part.id()));
            culprit.ifPresent(part -> {
                stopped.add(part.id());
                parts.add(part);
            });
        } while (culprit.isPresent() && stopped.size() < ids.size());
        parts.addAll(reply.parts());
        lastRun = reply.attempt();

        // A child that has died cannot say in which test, so each then has a child to itself.
        boolean died = lastRun.end() == Attempt.End.LOST || lastRun.end() == Attempt.End.OUT_OF_MEMORY;
        for (String id : died && reply.parts().isEmpty() ? ids : List.<String>of()) {
            List<String> others = ids.stream().filter(other -> !other.equals(id)).toList();
            parts.addAll(session.ask(Request.test(testClass, others, seed, suite.classFiles(), cpuTime), 1).parts());
        }
    }

    /** A test fails with any class around it, as when {@code @BeforeAll} throws. */
    Attempt attemptOf(JUnitRun.Test test) {
        List<Attempt> attempts = parts.stream().filter(part -> test.id().startsWith(part.id())).map(Part::attempt)
                .toList();
        return attempts.stream().filter(attempt -> !attempt.returned()).findFirst()
                .or(() -> attempts.stream().findFirst())
                .orElse(lastRun.returned() ? Attempt.endedBy(Attempt.End.LOST) : lastRun);
    }

    private static Optional<Part> stoppedIn(Reply reply) {
        return reply.parts().stream().reduce((earlier, later) -> later)
                .filter(last -> !reply.attempt().returned() && last.attempt().end() == reply.attempt().end());
    }
}
