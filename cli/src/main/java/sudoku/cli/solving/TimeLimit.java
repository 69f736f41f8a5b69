package sudoku.cli.solving;

import java.time.Duration;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import picocli.CommandLine.Option;
import sudoku.common.errors.BadInputException;
import sudoku.grader.grade.Points;

/** The option that bounds the time for each puzzle. It also says when one is taking long, limit or no limit. */
final class TimeLimit {
    private static final long TICK_MILLIS = 50;
    private static final Duration TELL_AFTER = Duration.ofSeconds(3);

    private final Set<PuzzleJob> jobs = ConcurrentHashMap.newKeySet();

    @Option(names = "--time-limit", paramLabel = "SECONDS",
            description = "Gives up on a puzzle after this long, and goes on to the next. Default: never.")
    private double seconds = Double.POSITIVE_INFINITY;

    /** The work on one puzzle. */
    private static final class PuzzleJob {
        private final Thread thread = Thread.currentThread();
        private final long start = System.nanoTime();
        private final String puzzle;
        private boolean told;
        private boolean ended;
        private boolean stopped;

        PuzzleJob(String puzzle) {
            this.puzzle = puzzle;
        }

        synchronized void stop() {
            if (!ended) {
                stopped = true;
                thread.interrupt();
            }
        }

        /** Says whether it was stopped. No interrupt is left over for the thread's next puzzle. */
        synchronized boolean end() {
            ended = true;
            if (stopped) {
                Thread.interrupted();
            }
            return stopped;
        }
    }

    /** Runs the command, while a timer keeps an eye on each puzzle that it works {@linkplain #on on}. */
    void watch(Runnable command, Consumer<String> news) {
        if (!(seconds > 0)) {
            throw new BadInputException("--time-limit needs a number of seconds above 0.");
        }
        Timer timer = new Timer("time limit", true);
        timer.schedule(new TimerTask() {
            @Override
            public void run() {
                for (PuzzleJob job : jobs) {
                    stopOrReport(job, news);
                }
            }
        }, TICK_MILLIS, TICK_MILLIS);
        try {
            command.run();
        } finally {
            timer.cancel();
        }
    }

    /**
     * The output for one puzzle.
     *
     * @param unfinished what to print for it if the time runs out, so that each puzzle keeps its place in the output
     */
    PuzzleOutput on(String puzzle, Supplier<PuzzleOutput> work, Supplier<String> unfinished) {
        PuzzleJob job = new PuzzleJob(puzzle);
        jobs.add(job);
        try {
            return work.get();
        } catch (CancellationException e) {
            if (!job.end()) {
                throw e;
            }
            return new PuzzleOutput(unfinished.get()).withWarning(puzzle, "Gave up after " + Points.text(seconds)
                    + " s.");
        } finally {
            job.end();
            jobs.remove(job);
        }
    }

    private void stopOrReport(PuzzleJob job, Consumer<String> news) {
        long nanos = System.nanoTime() - job.start;
        if (nanos / 1e9 > seconds) {
            job.stop();
        } else if (nanos > TELL_AFTER.toNanos() && !job.told) {
            job.told = true;
            String advice = Double.isInfinite(seconds) ? " With --time-limit SECONDS it would give up, and go on." : "";
            news.accept(PuzzleOutput.about(job.puzzle, "Still working." + advice));
        }
    }
}
