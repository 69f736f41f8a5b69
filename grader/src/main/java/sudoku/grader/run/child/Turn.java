package sudoku.grader.run.child;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.StringJoiner;
import sudoku.Board;
import sudoku.SolutionCounter;
import sudoku.Solver;

/** The student's side of a {@link Trial}: does what a request asks, and notes how that ended. */
final class Turn implements Runnable {
    private static final int RESERVE_BYTES = 2 << 20;
    /** Given up when the heap runs out, so that there is room to report it. */
    private static volatile byte[] reserve = new byte[RESERVE_BYTES];

    private final Job job;
    private final Request request;
    private final Board board;
    private volatile Attempt.End end = Attempt.End.RETURNED;
    private volatile Fault fault = Fault.NONE;
    private volatile String answer = "";

    Turn(Job job, Request request) {
        this.job = job;
        this.request = request;
        boolean onePuzzle = request.kind() == Request.Kind.SOLVE || request.kind() == Request.Kind.COUNT;
        board = onePuzzle ? Board.parse(request.subject()) : Board.empty(4);
    }

    static void releaseReserve() {
        reserve = null;
    }

    @Override
    public void run() {
        try {
            SubmissionLoader loader = SubmissionLoader.start(job, request.tests());
            switch (request.kind()) {
                case SOLVE -> loader.create(job.solver(), Solver.class).solve(board);
                case COUNT -> answer = Long.toString(
                        loader.create(job.counter(), SolutionCounter.class).count(board, request.limit()));
                case RACE -> answer = race(loader);
                case PLAIN_TEST -> call(loader, request.subject().split("#"));
                default -> JUnitTest.run(loader, request.subject());
            }
        } catch (Throwable thrown) {
            describe(unwrapped(thrown));
        }
    }

    private static void call(SubmissionLoader loader, String[] classAndMethod) throws ReflectiveOperationException {
        Object instance = loader.create(classAndMethod[0], Object.class);
        Method test = instance.getClass().getDeclaredMethod(classAndMethod[1]);
        test.setAccessible(true);
        test.invoke(instance);
    }

    private String race(SubmissionLoader loader) throws ReflectiveOperationException {
        StringJoiner boards = new StringJoiner("\n");
        for (String puzzle : request.subject().split("\n")) {
            Board next = Board.parse(puzzle);
            loader.create(job.solver(), Solver.class).solve(next);
            boards.add(next.toLine());
        }
        return boards.toString();
    }

    private void describe(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            releaseReserve();
            end = Attempt.End.OUT_OF_MEMORY;
        } else {
            end = thrown instanceof Refusal ? Attempt.End.REFUSED : Attempt.End.CRASHED;
        }
        // Last, since a student's own exception can throw from getMessage.
        fault = Fault.thrown(thrown);
    }

    private static Throwable unwrapped(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; depth < 3 && isWrapper(cause) && cause.getCause() != null; depth++) {
            cause = cause.getCause();
        }
        return cause;
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
    }

    Board board() {
        return board;
    }

    Attempt.End end() {
        return end;
    }

    Fault fault() {
        return fault;
    }

    String answer() {
        return answer;
    }
}
