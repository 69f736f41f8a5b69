package sudoku.grader.kinds.refereed;

import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import sudoku.common.errors.BadInputException;
import sudoku.common.errors.GraderFault;
import sudoku.common.text.TerminalText;
import sudoku.referee.Answer;
import sudoku.referee.PuzzleOptions;
import sudoku.referee.Referee;
import sudoku.referee.Ruling;
import sudoku.referee.Target;
import sudoku.runtime.child.Fault;

/** Calls one object of a referee. If that throws, gives null or never ends, the run stops and nobody loses points. */
final class GuardedReferee {
    private static final Duration STANDARD_LIMIT = Duration.ofMinutes(1);
    private static final long STACK_BYTES = 16L << 20;
    private static final int POLL_MILLIS = 200;
    private static final String UNREADABLE = "Its answer is not in the form that is asked for";

    private final Duration limit;
    private final Referee referee;

    private GuardedReferee(Referee referee, Duration limit) {
        this.referee = referee;
        this.limit = limit;
    }

    /** Makes a new object of the referee's class, with static fields of its own. */
    static GuardedReferee start(RefereeCode code) {
        return start(code, STANDARD_LIMIT);
    }

    /** The same, with this much processor time for each call. */
    static GuardedReferee start(RefereeCode code, Duration limit) {
        return new GuardedReferee(call("starting", limit, code::newReferee), limit);
    }

    String generate(String name, PuzzleOptions options, Random random) {
        return call("making " + name, () -> referee.generate(options, random));
    }

    List<Target> targets(String name, String puzzle) {
        return call("finding the targets of " + name, () -> List.copyOf(referee.targets(puzzle)));
    }

    /**
     * The referee's ruling on an answer.
     *
     * @param what names the answer if the referee fails, such as "the answer to small-1"
     */
    Ruling judge(String what, String puzzle, String answer) {
        return call("judging " + what, () -> {
            try {
                return referee.judge(puzzle, new Answer(answer));
            } catch (Answer.Unreadable gibberish) {
                return unreadable(gibberish.getMessage());
            }
        });
    }

    /** Finds the answer in what a program printed. The referee need not cope with every scrap of that. */
    ProgramOutput.Found read(String what, String puzzle, String printed) {
        ProgramOutput output = new ProgramOutput(printed, part -> rulingIfReadable(puzzle, part));
        return call("judging " + what, output::read);
    }

    /** Finds the last of the answers that a program printed. */
    ProgramOutput.Found readTheLast(String what, String puzzle, String printed) {
        ImprovingOutput output = new ImprovingOutput(printed, part -> rulingIfReadable(puzzle, part));
        return call("judging " + what, output::read);
    }

    /** A program that answers with gibberish shows no method. */
    Optional<String> methodOf(Function<String, Optional<Answer>> program) {
        return call("naming a method", () -> {
            try {
                return referee.methodOf(program);
            } catch (Answer.Unreadable gibberish) {
                return Optional.empty();
            }
        });
    }

    /** Whether it has a way of its own to name methods. */
    boolean namesMethods() {
        return call("starting", () ->
                referee.getClass().getMethod("methodOf", Function.class).getDeclaringClass() != Referee.class);
    }

    static Ruling unreadable(String why) {
        return Ruling.wrong(UNREADABLE, Objects.toString(why, ""))
                .withHint("Give the answer just as the hand-out shows it. Print anything else to System.err.");
    }

    static boolean isUnreadable(Ruling ruling) {
        return ruling.title().equals(UNREADABLE);
    }

    private Optional<Ruling> rulingIfReadable(String puzzle, String part) {
        try {
            return Optional.ofNullable(referee.judge(puzzle, new Answer(part)));
        } catch (RuntimeException cannotReadIt) {
            return Optional.empty();
        }
    }

    private <T> T call(String doing, Callable<T> work) {
        return call(doing, limit, work);
    }

    /** Does the work on a thread of its own, which can be left behind if it never ends. */
    private static <T> T call(String doing, Duration limit, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(null, task, "referee", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            thread.join(POLL_MILLIS);
            while (!task.isDone()) {
                if (ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) > limit.toNanos()) {
                    throw failed(doing, "It was still running after " + limit.toSeconds() + " s"
                            + placeIn(thread.getStackTrace()) + ".");
                }
                thread.join(POLL_MILLIS);
            }
            T result = task.get();
            if (result == null) {
                throw failed(doing, "It returned null.");
            }
            return result;
        } catch (ExecutionException e) {
            throw explained(doing, e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Grading was interrupted.");
        } finally {
            task.cancel(true);
        }
    }

    /** A referee calls back into the grader, whose own errors are already in words. */
    private static RuntimeException explained(String doing, Throwable thrown) {
        if (thrown instanceof GraderFault || thrown instanceof BadInputException) {
            return (RuntimeException) thrown;
        }
        boolean wrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        Throwable cause = wrapped && thrown.getCause() != null ? thrown.getCause() : thrown;
        String how = Fault.thrown(cause, RefereeCode::isReferees).inWords(placeIn(cause.getStackTrace()));
        return failed(doing, how.endsWith(".") ? how : how + ".");
    }

    private static String placeIn(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (RefereeCode.isReferees(frame)) {
                return " at " + frame.getFileName() + ", line " + frame.getLineNumber();
            }
        }
        return "";
    }

    private static GraderFault failed(String doing, String how) {
        return new GraderFault("The assignment's referee failed while " + doing + ". " + TerminalText.of(how)
                + " That is no student's fault, so no grade was made from it.");
    }
}
