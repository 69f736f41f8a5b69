package sudoku.grader.compile;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;

/** The JVM of a {@link Workshop}. It does the chores that it is sent, and ends the moment that its input does. */
public final class WorkshopMain {
    /** Something to do at the bench. Both ends run the same code and trust each other, so it travels serialised. */
    @FunctionalInterface
    interface Chore extends Serializable {
        Object at(Bench bench) throws IOException, ClassNotFoundException;
    }

    /** The answer to a chore that could not be done. */
    record Failure(Blame blame, String why) implements Serializable { }

    /** What a failure is put down to. */
    enum Blame {
        /** The machine, or the kit's own files. */
        KIT,
        ASSIGNMENT,
        /** The code that was given: it filled the heap, or tripped the tool up. */
        CODE
    }

    private final ObjectOutputStream out =
            new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private Bench bench;

    private WorkshopMain() throws IOException {
        out.flush();
    }

    /** Serves the grader over standard input and output. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        WorkshopMain workshop = new WorkshopMain();
        // Nobody reads standard error, and a full pipe would block javac.
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        ExecutorService worker = Executors.newSingleThreadExecutor(
                chores -> new Thread(null, chores, "bench", 4L << 20));
        worker.execute(() -> workshop.attempt(bench -> bench));
        try (ObjectInputStream in = new ObjectInputStream(System.in)) {
            while (true) {
                Chore chore = (Chore) in.readObject();
                worker.execute(() -> workshop.answer(chore));
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private Object attempt(Chore chore) {
        try {
            bench = bench == null ? new Bench() : bench;
            return chore.at(bench);
        } catch (BadInputException e) {
            return new Failure(Blame.ASSIGNMENT, e.getMessage());
        } catch (IOException | GraderFault e) {
            return new Failure(Blame.KIT, e.getMessage());
        } catch (ClassNotFoundException | LinkageError | UncheckedIOException e) {
            return new Failure(Blame.KIT, "A part of the kit cannot be read: " + e);
        } catch (RuntimeException | Error e) {
            return new Failure(bench == null ? Blame.KIT : Blame.CODE, e.toString());
        }
    }

    private void answer(Chore chore) {
        try {
            out.writeObject(attempt(chore));
            out.reset();
            out.flush();
        } catch (IOException | RuntimeException | Error e) {
            // The grader sees the silence, and knows whose sources they were.
            Runtime.getRuntime().halt(1);
        }
    }
}
