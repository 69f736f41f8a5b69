package sudoku.kernel.check;

import java.io.OutputStream;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import sudoku.runtime.child.Printout;

/** Keeps the start of what a student's code prints, so that printing in a loop cannot flood the notebook. */
final class CaseOutput extends OutputStream {
    private static final int MOST_BYTES = 2_000;
    private static final int MOST_LINES = 20;

    private final Printout kept = new Printout(MOST_BYTES);

    @Override
    public void write(int oneByte) {
        // Like the board, this gives an interrupt a place to stop a loop.
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The printing was interrupted.");
        }
        kept.write(oneByte);
    }

    String text() {
        String text = kept.text();
        boolean cut = text.lines().count() > MOST_LINES;
        return text.lines().limit(MOST_LINES).collect(Collectors.joining("\n", "", cut ? "\n(and more)" : ""));
    }
}
