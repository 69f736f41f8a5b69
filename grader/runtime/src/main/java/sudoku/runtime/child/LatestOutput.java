package sudoku.runtime.child;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Keeps the end of a program's standard output, where a program that improves its answer has the best one. */
final class LatestOutput extends OutputStream {
    /** More is kept than an answer may have, so that the grader can tell that there was more. */
    private static final int MOST_BYTES = Attempt.LONGEST_ANSWER * 3 / 2;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

    @Override
    public void write(int symbol) {
        write(new byte[] {(byte) symbol}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        kept.write(bytes, offset, length);
        // Dropping the start means copying the rest, so it is done seldom.
        if (kept.size() > 2 * MOST_BYTES) {
            dropTheStart();
        }
    }

    synchronized String text() {
        dropTheStart();
        return kept.toString(StandardCharsets.UTF_8);
    }

    private void dropTheStart() {
        if (kept.size() > MOST_BYTES) {
            byte[] all = kept.toByteArray();
            kept.reset();
            kept.write(all, all.length - MOST_BYTES, MOST_BYTES);
        }
    }
}
