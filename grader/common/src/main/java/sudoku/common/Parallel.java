package sudoku.common;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import sudoku.common.errors.BadInputException;
import sudoku.common.errors.GraderFault;

/** Spreads work over all of the processors. */
public final class Parallel {
    private Parallel() {
    }

    /** Does the work on each item, and returns the results in their order. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        ExecutorService workers = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Future<R>> futures = new ArrayList<>();
            for (T item : items) {
                futures.add(workers.submit(() -> work.apply(item)));
            }
            List<R> results = new ArrayList<>();
            for (Future<R> future : futures) {
                results.add(future.get());
            }
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof GraderFault fault) {
                throw fault;
            }
            if (e.getCause() instanceof BadInputException badInput) {
                throw badInput;
            }
            throw new GraderFault("Grading failed", e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Grading was interrupted.");
        } finally {
            workers.shutdownNow();
        }
    }
}
