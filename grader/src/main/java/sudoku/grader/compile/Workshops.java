package sudoku.grader.compile;

import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** As many {@link Workshop}s as are needed at once. The first starts now, to be warm by the time that it is wanted. */
public final class Workshops implements AutoCloseable {
    private final List<Workshop> all = new CopyOnWriteArrayList<>();
    private final Deque<Workshop> idle = new ConcurrentLinkedDeque<>();

    /** Starts the first. */
    public Workshops() {
        idle.push(another());
    }

    /** Does something with a workshop that nobody else is using. */
    public <T> T use(Function<Workshop, T> job) {
        Workshop free = idle.poll();
        Workshop workshop = free == null ? another() : free;
        try {
            return job.apply(workshop);
        } finally {
            idle.push(workshop);
        }
    }

    private Workshop another() {
        Workshop workshop = new Workshop();
        all.add(workshop);
        return workshop;
    }

    @Override
    public void close() {
        all.forEach(Workshop::close);
    }
}
