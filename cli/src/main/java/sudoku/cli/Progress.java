package sudoku.cli;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.LongSupplier;

/** A progress bar that appears on a terminal once a job has proved slow, and leaves no trace. */
final class Progress implements AutoCloseable {
    private static final int WIDTH = 30;
    private static final long FIRST_AFTER_NANOS = 400_000_000;

    private final PrintWriter terminal;
    private final String things;
    private final LongSupplier total;
    private final LongSupplier clock;
    private final long due;
    private long done;
    private boolean showing;

    /** The total is 0 for as long as it is unknown. The clock counts nanoseconds. */
    Progress(PrintWriter terminal, String things, LongSupplier total, LongSupplier clock) {
        this.terminal = terminal;
        this.things = things;
        this.total = total;
        this.clock = clock;
        due = clock.getAsLong() + FIRST_AFTER_NANOS;
    }

    /** A bar on standard error if that is a terminal, and otherwise one that never appears. */
    static Progress on(PrintWriter err, String things, LongSupplier total) {
        return new Progress(err, things, total, isOnTerminal() ? System::nanoTime : () -> 0);
    }

    static boolean isOnTerminal() {
        return Boolean.getBoolean("course.terminal");
    }

    /** Counts some things as done. The bar makes way while {@code print} runs. */
    synchronized void advance(long count, Runnable print) {
        close();
        print.run();
        done += count;
        if (clock.getAsLong() - due >= 0) {
            terminal.print(bar(total.getAsLong()));
            terminal.flush();
            showing = true;
        }
    }

    private String bar(long all) {
        if (all == 0) {
            return String.format(Locale.ROOT, "%,d %s", done, things);
        }
        int filled = (int) Math.min(WIDTH, WIDTH * done / all);
        return String.format(Locale.ROOT, "[%s%s] %,d of %,d %s", "#".repeat(filled), "-".repeat(WIDTH - filled), done,
                all, things);
    }

    @Override
    public synchronized void close() {
        if (showing) {
            terminal.print("\r\u001B[K");
            terminal.flush();
            showing = false;
        }
    }
}
