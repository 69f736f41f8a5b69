package sudoku.kernel.check;

import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CancellationException;
import sudoku.runtime.child.Printout;

/** Keeps the start of what a student's code prints, so that printing in a loop cannot flood the notebook. */
final class KeptOutput extends OutputStream {
    private static final int MOST_BYTES = 2_000;
    private static final int MOST_LINES = 20;

    private final Printout kept = new Printout(MOST_BYTES);

    @Override
    public void write(int oneByte) {
        // This ends a loop that prints, once its thread has been interrupted.
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The printing was interrupted.");
        }
        kept.write(oneByte);
    }

    String text() {
        List<String> lines = kept.text().lines().toList();
        if (lines.size() <= MOST_LINES) {
            return String.join("\n", lines);
        }
        return String.join("\n", lines.subList(0, MOST_LINES)) + "\n(and more)";
    }
}
