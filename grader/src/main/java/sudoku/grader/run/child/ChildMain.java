package sudoku.grader.run.child;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import sudoku.Board;

/**
 * The child JVM. It reads a {@link Job} and says {@link #READY}; then it answers each puzzle with an {@link Attempt}
 * and whether it is fit for another. It ends when its input does, and so does not outlive the grader.
 */
public final class ChildMain {
    /** Sent before any student code runs, so a child that fails without it has failed through no fault of theirs. */
    public static final String READY = "ready";

    private ChildMain() {
    }

    /** Serves the grader over standard input and output, which student code is given empty stand-ins for. */
    public static void main(String[] arguments) {
        DataInputStream in = new DataInputStream(System.in);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        PrintStream errors = System.err;
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        try {
            serve(in, out);
        } catch (IOException | InterruptedException e) {
            errors.println("The grader has gone: " + e);
        } finally {
            // Not exit, which would run the student's shutdown hooks.
            Runtime.getRuntime().halt(0);
        }
    }

    private static void serve(DataInputStream in, DataOutputStream out) throws IOException, InterruptedException {
        Job job = Job.readFrom(in);
        out.writeUTF(READY);
        out.flush();
        boolean fit = true;
        while (fit) {
            Board board = Board.parse(in.readUTF());
            int threadsBefore = Thread.activeCount();
            Attempt attempt = new Trial(job, board).run();
            fit = attempt.end() == Attempt.End.RETURNED && Thread.activeCount() == threadsBefore;
            attempt.writeTo(out);
            out.writeBoolean(fit);
            out.flush();
        }
    }
}
