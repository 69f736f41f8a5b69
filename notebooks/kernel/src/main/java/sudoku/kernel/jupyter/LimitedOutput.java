package sudoku.kernel.jupyter;

import io.github.spencerpark.jupyter.kernel.JupyterIO;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import sudoku.kernel.shell.Report;

/**
 * Passes on what a cell prints and displays, up to a limit. It sends text in batches, since Jupyter drops the output of
 * a kernel that sends too often. One thread does all the sending, as stopping a cell's thread could break the socket.
 */
final class LimitedOutput {
    static final int MOST_CHARACTERS = 200_000;

    private static final int MOST_LINES = 2_000;
    private static final int MOST_DISPLAYS = 200;
    private static final int MILLIS_BETWEEN_BATCHES = 50;

    private final JupyterIO jupyter;
    private final ScheduledExecutorService sender = Executors.newSingleThreadScheduledExecutor();
    private final List<Batch> waiting = new ArrayList<>();
    private final AtomicInteger displays = new AtomicInteger();
    private int lines;
    private int characters;
    private boolean acceptsText;

    /** Text that is waiting to be sent to Jupyter's standard output, or to its standard error. */
    private record Batch(PrintStream target, ByteArrayOutputStream bytes) { }

    private LimitedOutput(JupyterIO jupyter) {
        this.jupyter = jupyter;
    }

    /** An output whose thread has started to send batches. */
    static LimitedOutput sendingTo(JupyterIO jupyter) {
        LimitedOutput output = new LimitedOutput(jupyter);
        output.sender.scheduleWithFixedDelay(output::sendBatches, 0, MILLIS_BETWEEN_BATCHES, TimeUnit.MILLISECONDS);
        return output;
    }

    /** Leads the standard streams to the cell that is about to run. */
    synchronized void beginCell() {
        lines = 0;
        characters = 0;
        displays.set(0);
        acceptsText = true;
        System.setOut(new PrintStream(new CellPrinting(jupyter.out), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new CellPrinting(jupyter.err), true, StandardCharsets.UTF_8));
        System.setIn(new CellInput());
    }

    /** Sends the rest. What a thread prints after its cell has ended is dropped. */
    void endCell() {
        synchronized (this) {
            acceptsText = false;
        }
        flush();
    }

    void display(DisplayData data) {
        int number = displays.incrementAndGet();
        if (number <= MOST_DISPLAYS) {
            flush();
            runOnTheSender(() -> jupyter.display.display(data));
        } else if (number == MOST_DISPLAYS + 1) {
            tellOfTheLimit(MOST_DISPLAYS, "displays");
        }
    }

    /** Returns once all the text so far has been sent. */
    private void flush() {
        runOnTheSender(this::sendBatches);
    }

    private void runOnTheSender(Runnable action) {
        CompletableFuture.runAsync(action, sender).join();
    }

    private synchronized void accept(PrintStream target, int oneByte) {
        if (!acceptsText) {
            return;
        }
        if (startsACharacter(oneByte)) {
            if (lines == MOST_LINES) {
                endText(MOST_LINES, "lines");
                return;
            }
            if (characters == MOST_CHARACTERS) {
                endText(MOST_CHARACTERS, "characters");
                return;
            }
            characters++;
        }
        if (oneByte == '\n') {
            lines++;
        }
        batchFor(target).write(oneByte);
    }

    /** In UTF-8, each byte of a character after its first starts with the bits 10. */
    private static boolean startsACharacter(int oneByte) {
        return (oneByte & 0b1100_0000) != 0b1000_0000;
    }

    private void endText(int limit, String unit) {
        tellOfTheLimit(limit, unit);
        acceptsText = false;
    }

    private synchronized void tellOfTheLimit(int limit, String unit) {
        String notice = String.format(Locale.ROOT,
                "A cell shows only its first %,d %s. If it is still running and should not be, press ■.\n", limit,
                unit);
        batchFor(jupyter.err).writeBytes(notice.getBytes(StandardCharsets.UTF_8));
    }

    /** A change of stream starts a new batch, which keeps the two streams in the order in which they were written. */
    private ByteArrayOutputStream batchFor(PrintStream target) {
        if (waiting.isEmpty() || waiting.get(waiting.size() - 1).target() != target) {
            waiting.add(new Batch(target, new ByteArrayOutputStream()));
        }
        return waiting.get(waiting.size() - 1).bytes();
    }

    private void sendBatches() {
        for (Batch batch : takeWaiting()) {
            String text = batch.bytes().toString(StandardCharsets.UTF_8);
            batch.target().print(batch.target() == jupyter.err ? Report.withoutWrappers(text) : text);
            batch.target().flush();
        }
    }

    private synchronized List<Batch> takeWaiting() {
        List<Batch> taken = List.copyOf(waiting);
        waiting.clear();
        return taken;
    }

    /** What is behind a cell's {@code System.out} or {@code System.err}. */
    private final class CellPrinting extends OutputStream {
        private final PrintStream target;

        CellPrinting(PrintStream target) {
            this.target = target;
        }

        @Override
        public void write(int oneByte) {
            accept(target, oneByte);
        }

        /** All at once, so that no batch ends within a character. */
        @Override
        public void write(byte[] bytes, int offset, int length) {
            synchronized (LimitedOutput.this) {
                for (int index = offset; index < offset + length; index++) {
                    accept(target, bytes[index]);
                }
            }
        }
    }

    /** A cell's {@code System.in}. */
    private final class CellInput extends FilterInputStream {
        CellInput() {
            super(jupyter.in);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            // The question must show before the box for its answer.
            flush();
            return super.read(bytes, offset, length);
        }

        @Override
        public void close() {
            // A Scanner closes it, and later cells still need it.
        }
    }
}
