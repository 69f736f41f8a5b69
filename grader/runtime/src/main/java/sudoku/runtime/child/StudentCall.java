package sudoku.runtime.child;

import java.io.OutputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Does what a request asks, on the thread that a {@link Watchdog} keeps to its limits. */
final class StudentCall implements Runnable {
    /** The grader keeps a notebook's statements only if together they take far less than this many limits. */
    private static final int LIMITS_FOR_SET_UP = 6;

    private final Job job;
    private final Request request;
    private final Timekeeper time;
    private final Printout printed;
    private final List<String> earlierAnswers = Collections.synchronizedList(new ArrayList<>());
    private volatile Caller caller;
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
            SubmissionLoader loader = freshClasses();
            time.begin(request.cpuTime());
            switch (request.action()) {
                case CALL -> callOnEachPuzzle(loader);
                case TEST -> runTests(loader);
                default -> tryStatements(loader);
            }
            ending = time.end(Attempt.End.RETURNED, Fault.NONE);
        } catch (Throwable thrown) {
            endWith(thrown);
        }
    }

    /** On a full heap, even looking at what was thrown can fail. */
    private void endWith(Throwable thrown) {
        try {
            ending = time.end(thrown);
        } catch (OutOfMemoryError full) {
            Watchdog.releaseReserve();
            ending = time.end(full);
        }
    }

    /** Loads the program anew, and runs a notebook's statements. Their failures and their output do not count. */
    private SubmissionLoader freshClasses() {
        SubmissionLoader loader = new SubmissionLoader(job, request.tests());
        Dice.reset();
        Console.open();
        Console.printTo(OutputStream.nullOutputStream());
        for (String statement : request.setUp()) {
            run(statement, loader);
        }
        Stop.take();
        Console.open();
        Console.printTo(printed);
        return loader;
    }

    private void callOnEachPuzzle(SubmissionLoader first) throws ReflectiveOperationException, InterruptedException {
        caller = Class.forName(request.target()).asSubclass(Caller.class).getConstructor().newInstance();
        caller.call(first, request.subjects().get(0));
        for (int index = 1; index < request.subjects().size() && !Stop.isNoted(); index++) {
            earlierAnswers.add(caller.answer());
            caller.call(caller.needsFreshClasses() ? freshClasses() : first, request.subjects().get(index));
        }
    }

    private void runTests(SubmissionLoader loader) throws ClassNotFoundException {
        System.setProperty(Request.SEED_PROPERTY, Long.toString(request.seed()));
        JUnitRun.run(loader, request.target(), request.subjects(), request.cpuTime(), time);
    }

    private void tryStatements(SubmissionLoader loader) {
        for (String statement : request.subjects()) {
            Console.emptyInput();
            time.begin(statement, request.cpuTime());
            Optional<Throwable> thrown = run(statement, loader);
            if (thrown.isPresent()) {
                time.end(thrown.get());
            } else {
                time.end(Attempt.End.RETURNED, Fault.NONE);
            }
        }
        time.begin(request.cpuTime());
    }

    private static Optional<Throwable> run(String statement, SubmissionLoader loader) {
        try {
            Method method = loader.loadClass(statement).getDeclaredMethod(Job.STATEMENT_METHOD);
            method.setAccessible(true);
            method.invoke(null);
            return Optional.empty();
        } catch (ReflectiveOperationException | LinkageError thrown) {
            return Optional.of(thrown);
        } finally {
            // System.exit leaves the thread interrupted.
            Thread.interrupted();
        }
    }

    long progress() {
        return caller == null ? 0 : caller.progress();
    }

    /** How it ended. A student's own exception can throw from {@code getMessage}, and is then just a crash. */
    Attempt ending() {
        return ending;
    }

    /** The answer to each puzzle that was begun. */
    List<String> answers() {
        List<String> answers = new ArrayList<>(earlierAnswers);
        if (caller != null) {
            answers.add(caller.answer());
        }
        return answers;
    }
}
