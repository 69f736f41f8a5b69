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
import java.util.stream.IntStream;
import sudoku.kernel.shell.Report;

/**
 * Passes on what a cell prints and displays, up to a limit. It sends text in batches, since Jupyter drops the output of
 * a kernel that sends too often. One thread does all the sending, as stopping a cell's thread could break the socket.
 */
final class OutputGate {
    static final int MOST_LINES = 2_000;
    static final int MOST_CHARACTERS = 200_000;
    static final int MOST_DISPLAYS = 200;

    private static final int MILLIS_BETWEEN_BATCHES = 50;

    private final JupyterIO jupyter;
    private final ScheduledExecutorService sender = Executors.newSingleThreadScheduledExecutor();
    private final List<Batch> waiting = new ArrayList<>();
    private final AtomicInteger displays = new AtomicInteger();
    private int lines;
    private int characters;
    private boolean open;

    private record Batch(PrintStream to, ByteArrayOutputStream bytes) { }

    OutputGate(JupyterIO jupyter) {
        this.jupyter = jupyter;
        sender.scheduleWithFixedDelay(this::send, 0, MILLIS_BETWEEN_BATCHES, TimeUnit.MILLISECONDS);
    }

    /** Leads the standard streams to the cell that is about to run. */
    synchronized void open() {
        lines = 0;
        characters = 0;
        displays.set(0);
        open = true;
        System.setOut(streamTo(jupyter.out));
        System.setErr(streamTo(jupyter.err));
        System.setIn(new FilterInputStream(jupyter.in) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                // The question must show before the box for its answer.
                afterTheText(() -> { });
                return super.read(bytes, offset, length);
            }

            @Override
            public void close() {
                // A Scanner closes it, and later cells still need it.
            }
        });
    }

    /** Sends the rest. What a thread prints after its cell has ended is dropped. */
    void close() {
        synchronized (this) {
            open = false;
        }
        afterTheText(() -> { });
    }

    void display(DisplayData data) {
        int number = displays.incrementAndGet();
        if (number <= MOST_DISPLAYS) {
            afterTheText(() -> jupyter.display.display(data));
        } else if (number == MOST_DISPLAYS + 1) {
            tellOfTheLimit(MOST_DISPLAYS + " displays");
        }
    }

    private void afterTheText(Runnable action) {
        CompletableFuture.runAsync(this::send, sender).thenRunAsync(action, sender).join();
    }

    private PrintStream streamTo(PrintStream target) {
        return new PrintStream(new OutputStream() {
            @Override
            public void write(int oneByte) {
                pass(target, oneByte);
            }

            /** All at once, so that no batch ends within a character. */
            @Override
            public void write(byte[] bytes, int offset, int length) {
                synchronized (OutputGate.this) {
                    IntStream.range(offset, offset + length).forEach(index -> pass(target, bytes[index]));
                }
            }
        }, true, StandardCharsets.UTF_8);
    }

    private synchronized void pass(PrintStream target, int oneByte) {
        boolean startsACharacter = (oneByte & 0xC0) != 0x80;
        if (open && startsACharacter && (lines == MOST_LINES || characters == MOST_CHARACTERS)) {
            tellOfTheLimit(String.format(Locale.ROOT, lines == MOST_LINES ? "%,d lines" : "%2$,d characters", lines,
                    characters));
            open = false;
        } else if (open) {
            batchFor(target).write(oneByte);
            lines += oneByte == '\n' ? 1 : 0;
            characters += startsACharacter ? 1 : 0;
        }
    }

    private synchronized void tellOfTheLimit(String limit) {
        batchFor(jupyter.err).writeBytes(("A cell shows only its first " + limit + ". If it is still running and"
                + " should not be, press ■.\n").getBytes(StandardCharsets.UTF_8));
    }

    private ByteArrayOutputStream batchFor(PrintStream target) {
        if (waiting.isEmpty() || waiting.get(waiting.size() - 1).to() != target) {
            waiting.add(new Batch(target, new ByteArrayOutputStream()));
        }
        return waiting.get(waiting.size() - 1).bytes();
    }

    private void send() {
        for (Batch batch : takeWaiting()) {
            String text = batch.bytes().toString(StandardCharsets.UTF_8);
            batch.to().print(batch.to() == jupyter.err ? Report.withoutWrappers(text) : text);
            batch.to().flush();
        }
    }

    private synchronized List<Batch> takeWaiting() {
        List<Batch> taken = List.copyOf(waiting);
        waiting.clear();
        return taken;
    }
}
