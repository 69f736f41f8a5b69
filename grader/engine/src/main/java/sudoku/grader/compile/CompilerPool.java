package sudoku.grader.compile;

import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/**
 * As many {@link CompilerProcess}s as are needed at once. The first starts now, to be warm by the time that it is
 * wanted.
 */
public final class CompilerPool implements AutoCloseable {
    private final List<CompilerProcess> all = new CopyOnWriteArrayList<>();
    private final Deque<CompilerProcess> idle = new ConcurrentLinkedDeque<>();

    /** Starts the first. */
    public CompilerPool() {
        idle.push(another());
    }

    /** Does something with a compiler that nobody else is using. */
    public <T> T use(Function<CompilerProcess, T> job) {
        CompilerProcess free = idle.poll();
        CompilerProcess compiler = free == null ? another() : free;
        try {
            return job.apply(compiler);
        } finally {
            idle.push(compiler);
        }
    }

    private CompilerProcess another() {
        CompilerProcess compiler = new CompilerProcess();
        all.add(compiler);
        return compiler;
    }

    @Override
    public void close() {
        all.forEach(CompilerProcess::close);
    }
}
