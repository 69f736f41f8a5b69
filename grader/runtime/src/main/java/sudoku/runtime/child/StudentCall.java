package sudoku.runtime.child;

import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Does what a request asks, on the thread that a {@link Watchdog} keeps to its limits. */
final class StudentCall implements Runnable {
    /**
     * A notebook's set-up may take this many times the request's limit. The grader keeps its statements only if they
     * take far less.
     */
    private static final int LIMITS_FOR_SET_UP = 6;
    private static final Duration TIME_TO_DRAW = Duration.ofSeconds(5);

    private final Job job;
    private final Request request;
    private final Timekeeper time;
    private final Printout printed;
    private final List<String> earlierAnswers = Collections.synchronizedList(new ArrayList<>());
    private final FailureDrawings drawings = new FailureDrawings();
    private volatile boolean hasBegunToDraw;
    /** Null until a puzzle or a check is begun. Tests and statements give no answer. */
    private volatile AnswerSource answering;
    /** A student's own exception can throw from {@code getMessage}. This then stays as it is: just a crash. */
    private volatile Attempt ending = Attempt.endedBy(Attempt.End.CRASHED);

    StudentCall(Job job, Request request, Timekeeper time, Printout printed) {
        this.job = job;
        this.request = request;
        this.time = time;
        this.printed = printed;
    }

    @Override
    public void run() {
        try {
            if (!request.setUp().isEmpty()) {
                time.begin(request.cpuTime().multipliedBy(LIMITS_FOR_SET_UP));
            }
            SubmissionLoader classes = loadAndSetUp();
            time.begin(request.cpuTime());
            if (request.steps().isPresent()) {
                WorkCounter.allow(request.steps().getAsLong());
                // A notebook's set-up takes none of the program's steps, and so none of its time.
                WorkClock.start(request);
            }
            perform(request.action(), classes);
            ending = time.endByReturning();
        } catch (Throwable thrown) {
            endByThrowing(thrown);
        }
        if (time.abandoned().isEmpty()) {
            drawFailures();
        }
    }

    /** Whether the student's code has ended, and what the thread does now is only to draw. */
    boolean hasBegunToDraw() {
        return hasBegunToDraw;
    }

    FailureDrawings drawings() {
        return drawings;
    }

    /** A number that changes whenever the code is seen to make progress. */
    long progress() {
        return answering == null ? 0 : answering.progress();
    }

    /** How it ended, once its thread has. */
    Attempt ending() {
        return ending;
    }

    /** The answer to each puzzle that was begun, or to the check. */
    List<String> answers() {
        List<String> answers = new ArrayList<>(earlierAnswers);
        if (answering != null) {
            answers.add(answering.answer());
        }
        return answers;
    }

    /** This comes after the end, with time of its own, so that it can change no verdict and no count of work. */
    private void drawFailures() {
        if (answering != null) {
            drawings.plan(FailureDrawings.WHOLE_REQUEST, answering.drawings());
        }
        if (!drawings.anyArePlanned()) {
            return;
        }
        hasBegunToDraw = true;
        time.begin(TIME_TO_DRAW);
        Console.open(OutputStream.nullOutputStream());
        try {
            drawings.drawAll();
            time.endByReturning();
        } catch (Throwable thrown) {
            // The failure is still told in words. Giving up the reserve also has this JVM replaced.
            Watchdog.releaseReserve();
        }
    }

    /** On a full heap, even looking at what was thrown can fail. */
    private void endByThrowing(Throwable thrown) {
        try {
            ending = time.endByThrowing(thrown);
        } catch (OutOfMemoryError full) {
            Watchdog.releaseReserve();
            ending = time.endByThrowing(full);
        }
    }

    /** Loads the program anew, and runs a notebook's statements. Their failures and their output do not count. */
    private SubmissionLoader loadAndSetUp() {
        Map<String, byte[]> testClasses = request.action() instanceof Action.RunTests tests ? tests.suite() : Map.of();
        SubmissionLoader classes = new SubmissionLoader(job, testClasses);
        // A library may look for its own classes through this loader.
        Thread.currentThread().setContextClassLoader(classes);
        Dice.reset();
        Console.open(OutputStream.nullOutputStream());
        for (String statement : request.setUp()) {
            runCatching(statement, classes);
        }
        Stop.take();
        Console.open(printed);
        return classes;
    }

    private void perform(Action action, SubmissionLoader classes)
            throws ReflectiveOperationException, InterruptedException {
        if (action instanceof Action.SolvePuzzles solving) {
            solveEach(solving.puzzles(), create(solving.caller(), Caller.class), classes);
        } else if (action instanceof Action.RunTests tests) {
            System.setProperty(Request.SEED_PROPERTY, Long.toString(tests.seed()));
            JUnitRun.run(classes, tests, request.cpuTime(), time, drawings);
        } else if (action instanceof Action.TryStatements trying) {
            tryEach(trying.statements(), classes);
        } else if (action instanceof Action.RunCheck check) {
            StatementCaller caller = create(check.caller(), StatementCaller.class);
            answering = caller;
            caller.call(classes, check.statements());
        }
    }

    private void solveEach(List<String> puzzles, Caller caller, SubmissionLoader first)
            throws ReflectiveOperationException, InterruptedException {
        answering = caller;
        caller.call(first, puzzles.get(0));
        for (int index = 1; index < puzzles.size() && !Stop.isNoted(); index++) {
            earlierAnswers.add(caller.answer());
            SubmissionLoader classes = caller.needsFreshClasses() ? loadAndSetUp() : first;
            caller.call(classes, puzzles.get(index));
        }
    }

    private void tryEach(List<String> statements, SubmissionLoader classes) {
        for (String statement : statements) {
            Console.emptyInput();
            time.beginPart(statement, request.cpuTime());
            Optional<Throwable> thrown = runCatching(statement, classes);
            if (thrown.isPresent()) {
                time.endByThrowing(thrown.get());
            } else {
                time.endByReturning();
            }
        }
        // The end of the request must not be recorded as another end of its last statement.
        time.begin(request.cpuTime());
    }

    /** Runs a statement, and returns whatever it threw. */
    private static Optional<Throwable> runCatching(String statement, SubmissionLoader classes) {
        try {
            classes.runStatement(statement);
            return Optional.empty();
        } catch (ReflectiveOperationException | LinkageError thrown) {
            return Optional.of(thrown);
        } finally {
            // System.exit leaves the thread interrupted.
            Thread.interrupted();
        }
    }

    private static <T> T create(String className, Class<T> type) throws ReflectiveOperationException {
        return Class.forName(className).asSubclass(type).getConstructor().newInstance();
    }
}
