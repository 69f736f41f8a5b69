package sudoku.kernel.check;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/** Keeps the start of what a student's code prints, so that printing in a loop cannot flood the notebook. */
final class Printout extends OutputStream {
    private static final int MOST_BYTES = 2_000;
    private static final int MOST_LINES = 20;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

    @Override
    public void write(int oneByte) {
        // Like the board, this gives an interrupt a place to stop a loop.
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The printing was interrupted.");
        }
        if (kept.size() < MOST_BYTES) {
            kept.write(oneByte);
        }
    }

    String text() {
        String text = kept.toString(StandardCharsets.UTF_8);
        boolean cut = kept.size() >= MOST_BYTES || text.lines().count() > MOST_LINES;
        return text.lines().limit(MOST_LINES).collect(Collectors.joining("\n", "", cut ? "\n(and more)" : ""));
    }
}
