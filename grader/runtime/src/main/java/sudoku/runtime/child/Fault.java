package sudoku.runtime.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Where a student's code was when it failed or was stopped, and what it threw. The kernel's checks use it too.
 *
 * @param name the simple name of what was thrown; empty if nothing was, or if its class has no name
 * @param types the full names of its class and of each superclass
 * @param cause the full name of its cause's class; empty if it has no cause
 * @param frames the student's own, innermost first
 */
public record Fault(String name, List<String> types, String cause, String message, List<Frame> frames) {
    /** Nothing went wrong, or nothing is known of it. */
    public static final Fault NONE = nothingThrownAt(List.of());

    private static final int MOST_FRAMES = 6;
    private static final int LONGEST_TEXT = 600;
    /** The class that JShell puts around a snippet, such as {@code $JShell$12B.}, which no student has seen. */
    private static final String JSHELL_WRAPPER = "\\$JShell\\$\\d[\\dA-Z_]*[.$]";

    /**
     * A line of the student's code.
     *
     * @param recurs whether it is on the stack more than once
     */
    public record Frame(String file, int line, String method, boolean recurs) {
        private static Frame of(StackTraceElement element) {
            String file = cut(String.valueOf(element.getFileName()));
            return new Frame(file, element.getLineNumber(), cut(element.getMethodName()), false);
        }

        private Frame recurring() {
            return new Frame(file, line, method, true);
        }
    }

    public Fault {
        types = List.copyOf(types);
        frames = List.copyOf(frames);
    }

    /** What was thrown, with those frames of its stack that are the student's. */
    public static Fault thrown(Throwable thrown, Predicate<StackTraceElement> isStudents) {
        String causeType = "";
        List<Frame> frames = List.of();
        // A test may catch what the student's code throws, and fail in its own words. Only the cause has their line.
        Throwable cause = thrown.getCause();
        if (cause != null) {
            causeType = cause.getClass().getName();
            frames = framesOf(cause.getStackTrace(), isStudents);
        }
        if (frames.isEmpty()) {
            frames = framesOf(thrown.getStackTrace(), isStudents);
        }
        String name = cut(thrown.getClass().getSimpleName());
        String message = cut(Objects.toString(thrown.getMessage(), ""));
        return new Fault(name, typesOf(thrown), causeType, message, frames);
    }

    /** What was thrown in the child. */
    static Fault thrown(Throwable thrown) {
        return thrown(thrown, SubmissionLoader.IS_STUDENTS_FRAME);
    }

    /** Code that was stopped in the child, with this stack. */
    static Fault stoppedAt(StackTraceElement[] stack) {
        return nothingThrownAt(framesOf(stack, SubmissionLoader.IS_STUDENTS_FRAME));
    }

    /** Whether what was thrown is of this class, or of a subclass. */
    public boolean is(Class<? extends Throwable> type) {
        return types.contains(type.getName());
    }

    /** Whether its cause is of just this class. */
    public boolean wasCausedBy(Class<? extends Throwable> type) {
        return cause.equals(type.getName());
    }

    /** Whether the code recursed until its stack was full. */
    public boolean isStackOverflow() {
        return is(StackOverflowError.class);
    }

    /** A sentence on what was thrown. The place is empty, or a phrase such as " in solve". */
    public String inWords(String place) {
        String opening = "It threw " + (name.isEmpty() ? "an exception" : name) + place;
        if (message.isEmpty()) {
            return opening + ".";
        }
        return opening + ": " + message.replaceAll(JSHELL_WRAPPER, "");
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(name);
        Wire.writeTexts(out, types);
        out.writeUTF(cause);
        out.writeUTF(message);
        out.writeInt(frames.size());
        for (Frame frame : frames) {
            out.writeUTF(frame.file());
            out.writeInt(frame.line());
            out.writeUTF(frame.method());
            out.writeBoolean(frame.recurs());
        }
    }

    static Fault readFrom(DataInputStream in) throws IOException {
        String name = in.readUTF();
        List<String> types = Wire.readTexts(in);
        String cause = in.readUTF();
        String message = in.readUTF();
        int count = Wire.readCount(in, MOST_FRAMES);
        List<Frame> frames = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            frames.add(new Frame(in.readUTF(), in.readInt(), in.readUTF(), in.readBoolean()));
        }
        return new Fault(name, types, cause, message, frames);
    }

    private static Fault nothingThrownAt(List<Frame> frames) {
        return new Fault("", List.of(), "", "", frames);
    }

    private static List<String> typesOf(Throwable thrown) {
        List<String> types = new ArrayList<>();
        for (Class<?> type = thrown.getClass(); type != Object.class; type = type.getSuperclass()) {
            types.add(type.getName());
        }
        return types;
    }

    private static List<Frame> framesOf(StackTraceElement[] stack, Predicate<StackTraceElement> isStudents) {
        List<Frame> frames = new ArrayList<>();
        for (StackTraceElement element : stack) {
            if (isStudents.test(element)) {
                addOnce(Frame.of(element), frames);
            }
        }
        return frames;
    }

    /** A recursion repeats its frames a thousand times, and each is kept once. */
    private static void addOnce(Frame frame, List<Frame> frames) {
        for (int index = 0; index < frames.size(); index++) {
            Frame earlier = frames.get(index);
            if (earlier.line() == frame.line() && earlier.file().equals(frame.file())) {
                frames.set(index, earlier.recurring());
                return;
            }
        }
        if (frames.size() < MOST_FRAMES) {
            frames.add(frame);
        }
    }

    private static String cut(String text) {
        return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "…";
    }
}
