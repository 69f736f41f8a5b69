package sudoku.grader.run.child;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Keeps the start of what student code prints, and counts the rest. */
final class Printed extends OutputStream {
    private static final int MOST_BYTES = 2_000;

    private final byte[] kept = new byte[MOST_BYTES];
    private long count;

    @Override
    public synchronized void write(int symbol) {
        if (count < MOST_BYTES) {
            kept[(int) count] = (byte) symbol;
        }
        count++;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (count < MOST_BYTES) {
            System.arraycopy(bytes, offset, kept, (int) count, (int) Math.min(length, MOST_BYTES - count));
        }
        count += length;
    }

    synchronized String text() {
        String text = new String(kept, 0, (int) Math.min(count, MOST_BYTES), StandardCharsets.UTF_8);
        return count > MOST_BYTES ? text.concat("\n[The rest is left out.]") : text;
    }
}
