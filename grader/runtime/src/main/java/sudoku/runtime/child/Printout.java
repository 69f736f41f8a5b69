package sudoku.runtime.child;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Keeps the start of what student code prints, so that printing in a loop fills no heap and no page. */
public final class Printout extends OutputStream {
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final int mostBytes;
    private boolean wasCut;

    /** A printout that keeps this many bytes. */
    public Printout(int mostBytes) {
        this.mostBytes = mostBytes;
    }

    @Override
    public void write(int symbol) {
        write(new byte[] {(byte) symbol}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        int room = mostBytes - kept.size();
        if (length > room) {
            wasCut = true;
        }
        kept.write(bytes, offset, Math.min(length, room));
    }

    /** What was kept, with a last line that says so if that was not all. */
    public synchronized String text() {
        String text = kept.toString(StandardCharsets.UTF_8);
        return wasCut ? text + "\n[The rest is left out.]" : text;
    }
}
