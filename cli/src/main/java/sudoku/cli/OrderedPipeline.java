package sudoku.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import picocli.CommandLine;

/**
 * Works on a stream of tasks with every core, and prints the answers in the order of the tasks. Only a few batches are
 * under way at once, so the stream can be of any length. A failure is thrown once all that came before it is printed.
 *
 * @param <T> a task
 */
final class OrderedPipeline<T> {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int LARGEST_BATCH = 256;

    private final Supplier<Optional<T>> tasks;
    private final Function<T, PuzzleOutput> work;
    private final BlockingQueue<CompletableFuture<Batch>> underWay = new ArrayBlockingQueue<>(4 * CORES);

    private record Batch(List<PuzzleOutput> answers, boolean last, Optional<RuntimeException> failure) { }

    OrderedPipeline(Supplier<Optional<T>> tasks, Function<T, PuzzleOutput> work) {
        this.tasks = tasks;
        this.work = work;
    }

    /** Prints the answers, and returns how many there were. The total is for the progress bar. */
    long print(CommandLine command, LongSupplier total) {
        ExecutorService workers = Executors.newFixedThreadPool(CORES);
        Thread feeder = new Thread(() -> feed(workers), "feeder");
        feeder.setDaemon(true);
        feeder.start();
        try (Progress progress = Progress.on(command.getErr(), "puzzles", total)) {
            long printed = 0;
            // An error on the output means that its reader, head for one, has seen enough.
            for (boolean more = true; more && !command.getOut().checkError();) {
                Batch batch = underWay.take().join();
                progress.advance(batch.answers().size(), () -> write(batch, command.getOut(), command.getErr()));
                printed += batch.answers().size();
                if (batch.failure().isPresent()) {
                    throw batch.failure().get();
                }
                more = !batch.last();
            }
            return printed;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The command was interrupted.");
        } finally {
            feeder.interrupt();
            workers.shutdownNow();
        }
    }

    private void feed(ExecutorService workers) {
        try {
            long fed = 0;
            for (boolean more = true; more;) {
                // Small batches share out a short file of slow puzzles, and large ones spare a long file the overhead.
                long size = Math.min(LARGEST_BATCH, 1 + fed / 32);
                List<T> batch = new ArrayList<>();
                Batch ending = fill(batch, size);
                underWay.put(CompletableFuture.supplyAsync(() -> answer(batch, ending), workers));
                fed += batch.size();
                more = !ending.last();
            }
        } catch (InterruptedException | RejectedExecutionException stopped) {
            Thread.currentThread().interrupt();
        } catch (VirtualMachineError e) {
            underWay.clear();
            underWay.add(CompletableFuture.failedFuture(e));
        }
    }

    /** Adds tasks to the list, and returns a batch with no answers yet that says whether and how the stream ended. */
    private Batch fill(List<T> batch, long size) {
        try {
            for (Optional<T> task = tasks.get(); task.isPresent(); task = tasks.get()) {
                batch.add(task.get());
                if (batch.size() == size) {
                    return new Batch(List.of(), false, Optional.empty());
                }
            }
            return new Batch(List.of(), true, Optional.empty());
        } catch (RuntimeException e) {
            return new Batch(List.of(), true, Optional.of(e));
        }
    }

    private Batch answer(List<T> batch, Batch ending) {
        List<PuzzleOutput> answers = new ArrayList<>();
        try {
            batch.forEach(task -> answers.add(work.apply(task)));
            return new Batch(answers, ending.last(), ending.failure());
        } catch (RuntimeException e) {
            return new Batch(answers, true, Optional.of(e));
        }
    }

    private static void write(Batch batch, PrintWriter out, PrintWriter err) {
        for (PuzzleOutput answer : batch.answers()) {
            out.write(answer.result());
            out.write('\n');
            answer.warning().ifPresent(warning -> {
                out.flush();
                err.println(warning);
            });
        }
        out.flush();
    }
}
