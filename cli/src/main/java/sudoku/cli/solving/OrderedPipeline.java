package sudoku.cli.solving;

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
import sudoku.cli.terminal.Progress;

/**
 * Works on a stream of items with every core, and prints the answers in the order of the items. Only a few batches are
 * under way at once, so the stream can be of any length. A failure is thrown once all that came before it is printed.
 *
 * @param <T> an item, such as a puzzle
 */
final class OrderedPipeline<T> {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int LARGEST_BATCH = 256;

    private final Supplier<Optional<T>> items;
    private final Function<T, PuzzleOutput> work;
    private final BlockingQueue<CompletableFuture<Batch<PuzzleOutput>>> underWay = new ArrayBlockingQueue<>(4 * CORES);

    /**
     * Some items that follow each other, or their answers.
     *
     * @param failure what ended the stream after these, if it did not come to its end
     */
    private record Batch<E>(List<E> contents, boolean isLast, Optional<RuntimeException> failure) {
        static <E> Batch<E> failed(List<E> contents, RuntimeException failure) {
            return new Batch<>(contents, true, Optional.of(failure));
        }
    }

    OrderedPipeline(Supplier<Optional<T>> items, Function<T, PuzzleOutput> work) {
        this.items = items;
        this.work = work;
    }

    /** Prints the answers, and returns how many there were. The total is for the progress bar. */
    long print(CommandLine command, LongSupplier total) {
        ExecutorService workers = Executors.newFixedThreadPool(CORES);
        Thread feeder = new Thread(() -> feed(workers), "feeder");
        feeder.setDaemon(true);
        feeder.start();
        try (Progress progress = Progress.on(command.getErr(), "puzzles", total)) {
            return printInOrder(command.getOut(), command.getErr(), progress);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The command was interrupted.");
        } finally {
            feeder.interrupt();
            workers.shutdownNow();
        }
    }

    private long printInOrder(PrintWriter out, PrintWriter err, Progress progress) throws InterruptedException {
        long printed = 0;
        boolean hasMore = true;
        // An error on the output means that its reader, such as head, has seen enough.
        while (hasMore && !out.checkError()) {
            Batch<PuzzleOutput> batch = underWay.take().join();
            List<PuzzleOutput> answers = batch.contents();
            progress.advance(answers.size(), () -> write(answers, out, err));
            printed += answers.size();
            if (batch.failure().isPresent()) {
                throw batch.failure().get();
            }
            hasMore = !batch.isLast();
        }
        return printed;
    }

    private void feed(ExecutorService workers) {
        try {
            long fed = 0;
            boolean hasMore = true;
            while (hasMore) {
                // Small batches share out a short file of slow puzzles, and large ones spare a long file the overhead.
                Batch<T> batch = read(Math.min(LARGEST_BATCH, 1 + fed / 32));
                underWay.put(CompletableFuture.supplyAsync(() -> answer(batch), workers));
                fed += batch.contents().size();
                hasMore = !batch.isLast();
            }
        } catch (InterruptedException | RejectedExecutionException stopped) {
            Thread.currentThread().interrupt();
        } catch (VirtualMachineError e) {
            // The printing thread would otherwise wait for ever.
            underWay.clear();
            underWay.add(CompletableFuture.failedFuture(e));
        }
    }

    private Batch<T> read(long size) {
        List<T> read = new ArrayList<>();
        try {
            while (read.size() < size) {
                Optional<T> item = items.get();
                if (item.isEmpty()) {
                    break;
                }
                read.add(item.get());
            }
            boolean isLast = read.size() < size;
            return new Batch<>(read, isLast, Optional.empty());
        } catch (RuntimeException e) {
            return Batch.failed(read, e);
        }
    }

    private Batch<PuzzleOutput> answer(Batch<T> batch) {
        List<PuzzleOutput> answers = new ArrayList<>();
        try {
            for (T item : batch.contents()) {
                answers.add(work.apply(item));
            }
            return new Batch<>(answers, batch.isLast(), batch.failure());
        } catch (RuntimeException e) {
            return Batch.failed(answers, e);
        }
    }

    private static void write(List<PuzzleOutput> answers, PrintWriter out, PrintWriter err) {
        for (PuzzleOutput answer : answers) {
            out.write(answer.result());
            out.write('\n');
            if (answer.warning().isPresent()) {
                out.flush();
                err.println(answer.warning().get());
            }
        }
        out.flush();
    }
}
