package sudoku.grader.run.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a student's code was when it failed or was stopped, and what it threw.
 *
 * @param type the simple name of what was thrown; empty if nothing was
 * @param frames the student's own, innermost first
 */
public record Fault(String type, String message, List<Frame> frames) {
    /** Nothing went wrong, or nothing is known of it. */
    public static final Fault NONE = new Fault("", "", List.of());

    private static final int MOST_FRAMES = 6;
    private static final int LONGEST_TEXT = 600;

    /** A line of the student's code. */
    public record Frame(String file, int line, String method) { }

    public Fault {
        frames = List.copyOf(frames);
    }

    /** Whether the code recursed until its stack was full. */
    public boolean isStackOverflow() {
        return type.equals(StackOverflowError.class.getSimpleName());
    }

    static Fault thrown(Throwable thrown) {
        String message = thrown.getMessage();
        return at(thrown.getStackTrace(), thrown.getClass().getSimpleName(), message == null ? "" : message);
    }

    static Fault at(StackTraceElement[] stack, String type, String message) {
        List<Frame> frames = new ArrayList<>();
        for (StackTraceElement element : stack) {
            // The code that JShell puts around a snippet has no lines.
            if (!SubmissionLoader.NAME.equals(element.getClassLoaderName()) || element.getLineNumber() < 1) {
                continue;
            }
            Frame frame = new Frame(cut(String.valueOf(element.getFileName())), element.getLineNumber(),
                    cut(element.getMethodName()));
            // A recursion repeats its frames a thousand times.
            if (frames.size() < MOST_FRAMES && !isAmong(frame, frames)) {
                frames.add(frame);
            }
        }
        return new Fault(cut(type), cut(message), frames);
    }

    // Not contains: the first use of a record's equals takes a JVM longer than most solvers do.
    private static boolean isAmong(Frame frame, List<Frame> frames) {
        for (Frame other : frames) {
            if (other.line() == frame.line() && other.file().equals(frame.file())) {
                return true;
            }
        }
        return false;
    }

    private static String cut(String text) {
        return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT).concat("…");
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(type);
        out.writeUTF(message);
        out.writeInt(frames.size());
        for (Frame frame : frames) {
            out.writeUTF(frame.file());
            out.writeInt(frame.line());
            out.writeUTF(frame.method());
        }
    }

    static Fault readFrom(DataInputStream in) throws IOException {
        String type = in.readUTF();
        String message = in.readUTF();
        List<Frame> frames = new ArrayList<>();
        for (int left = Wire.readCount(in, MOST_FRAMES); left > 0; left--) {
            frames.add(new Frame(in.readUTF(), in.readInt(), in.readUTF()));
        }
        return new Fault(type, message, frames);
    }
}
