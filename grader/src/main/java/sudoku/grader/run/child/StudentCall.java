package sudoku.grader.run.child;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import sudoku.Board;
import sudoku.SolutionCounter;
import sudoku.Solver;

/** Does what a request asks, on the thread that a {@link Watchdog} keeps to its limits. */
final class StudentCall implements Runnable {
    /** The grader keeps a notebook's statements only if together they take far less than this many limits. */
    private static final int LIMITS_FOR_SET_UP = 6;

    private final Job job;
    private final Request request;
    private final Timekeeper time;
    private final Board board;
    private volatile Attempt ending = Attempt.endedBy(Attempt.End.CRASHED);
    private volatile String answer = "";

    StudentCall(Job job, Request request, Timekeeper time) {
        this.job = job;
        this.request = request;
        this.time = time;
        boolean onePuzzle = request.kind() == Request.Kind.SOLVE || request.kind() == Request.Kind.COUNT;
        board = onePuzzle ? Board.parse(request.subjects().get(0)) : Board.empty(4);
    }

    @Override
    public void run() {
        try {
            SubmissionLoader loader = new SubmissionLoader(job.classFiles(), request.tests());
            setUp(loader);
            List<String> subjects = request.subjects();
            switch (request.kind()) {
                case SOLVE -> loader.create(job.solver(), Solver.class).solve(board);
                case COUNT -> answer = Long.toString(
                        loader.create(job.counter(), SolutionCounter.class).count(board, request.limit()));
                case RACE -> answer = race(loader);
                case TEST -> JUnitRun.run(loader, subjects.get(0), subjects.subList(1, subjects.size()),
                        request.cpuTime(), time);
                default -> tryStatements(loader);
            }
            ending = time.end(Attempt.End.RETURNED, Fault.NONE);
        } catch (Throwable thrown) {
            ending = time.end(thrown);
        }
    }

    /** A notebook's statements cost the solver nothing: neither their time, nor their failures, nor their output. */
    private void setUp(SubmissionLoader loader) {
        if (request.setUp().isEmpty()) {
            return;
        }
        PrintStream printed = System.out;
        print(new PrintStream(OutputStream.nullOutputStream()));
        time.begin(request.cpuTime().multipliedBy(LIMITS_FOR_SET_UP));
        for (String statement : request.setUp()) {
            run(statement, loader);
        }
        Stop.take();
        print(printed);
        EmptyInput.install();
        time.begin(request.cpuTime());
    }

    private void tryStatements(SubmissionLoader loader) {
        for (String statement : request.subjects()) {
            EmptyInput.install();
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

    private String race(SubmissionLoader loader) throws ReflectiveOperationException {
        StringJoiner boards = new StringJoiner("\n");
        for (String puzzle : request.subjects()) {
            Board next = Board.parse(puzzle);
            loader.create(job.solver(), Solver.class).solve(next);
            boards.add(next.toLine());
        }
        return boards.toString();
    }

    static void print(PrintStream to) {
        System.setOut(to);
        System.setErr(to);
    }

    Board board() {
        return board;
    }

    /** How it ended. A student's own exception can throw from {@code getMessage}, and is then just a crash. */
    Attempt ending() {
        return ending;
    }

    String answer() {
        return answer;
    }
}
