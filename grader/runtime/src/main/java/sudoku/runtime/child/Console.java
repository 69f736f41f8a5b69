package sudoku.runtime.child;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * The standard streams of student code. Code may keep one in a static field before it is given a puzzle, so the
 * streams stay the same, and this changes where they lead.
 */
final class Console {
    private static volatile InputStream input = InputStream.nullInputStream();
    /** Null until the code reads a line with {@code IO.readln}. */
    private static volatile BufferedReader lines;
    private static volatile boolean hasPuzzle;
    private static volatile boolean readInVain;
    private static volatile OutputStream output = OutputStream.nullOutputStream();
    private static volatile OutputStream errors = OutputStream.nullOutputStream();

    private Console() {
    }

    /**
     * Opens new streams, in case the code has closed or replaced the last ones. Input is empty, and both standard
     * output and standard error lead here.
     */
    static void open(OutputStream printed) {
        emptyInput();
        System.setOut(new PrintStream(new StandardOutput(), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new StandardError(), true, StandardCharsets.UTF_8));
        output = printed;
        errors = printed;
    }

    /** Gives the code a standard input that is empty, and has not been read. */
    static void emptyInput() {
        input = InputStream.nullInputStream();
        hasPuzzle = false;
        readInVain = false;
        System.setIn(new StandardInput());
        lines = null;
    }

    /** The next line of standard input, or null at its end. */
    static synchronized String readLine() throws IOException {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        }
        return lines.readLine();
    }

    /** Puts a puzzle on standard input, and leads standard output to the answer. */
    static void pipe(String puzzle, OutputStream answer) {
        input = new ByteArrayInputStream(puzzle.getBytes(StandardCharsets.UTF_8));
        hasPuzzle = true;
        lines = null;
        output = answer;
    }

    /** Drops the rest of the puzzle, and whatever else is written to standard output. */
    static void closePipe() {
        input = InputStream.nullInputStream();
        output = OutputStream.nullOutputStream();
    }

    /** Drops whatever else is written to either stream. */
    static void silence() {
        output = OutputStream.nullOutputStream();
        errors = OutputStream.nullOutputStream();
    }

    /** Whether the code has tried to read input when there was none for it. */
    static boolean wasReadInVain() {
        return readInVain;
    }

    private static final class StandardInput extends InputStream {
        @Override
        public int read() throws IOException {
            readInVain = !hasPuzzle;
            return input.read();
        }

        @Override
        public int available() throws IOException {
            return input.available();
        }
    }

    private abstract static class ForwardingOutput extends OutputStream {
        abstract OutputStream destination();

        @Override
        public void write(int symbol) throws IOException {
            write(new byte[] {(byte) symbol}, 0, 1);
        }

        /** After {@code System.exit} a real JVM would run no finally block, and so would print nothing more. */
        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (!Stop.isCleanExit()) {
                destination().write(bytes, offset, length);
            }
        }
    }

    private static final class StandardOutput extends ForwardingOutput {
        @Override
        OutputStream destination() {
            return output;
        }
    }

    private static final class StandardError extends ForwardingOutput {
        @Override
        OutputStream destination() {
            return errors;
        }
    }
}
