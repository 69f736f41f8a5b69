package sudoku.grader.compile;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import sudoku.grader.intake.SourceFile;

/** The JVM of a {@link Workshop}. It does the chores that it is sent, and ends the moment that its input does. */
public final class WorkshopMain {
    /** Something to do at the bench. Both ends run the same code and trust each other, so it travels serialised. */
    @FunctionalInterface
    interface Chore extends Serializable {
        Object at(Bench bench) throws IOException;
    }

    /** The answer to a chore that could not be done, through the kit's fault or else the assignment's. */
    record Failure(String why, boolean ours) implements Serializable { }

    private static final SourceFile SAMPLE = new SourceFile("Sample.java", """
            import java.util.*;
            import sudoku.*;
            class Sample implements Solver {
                public void solve(Board board) {
                    for (Cell cell : new ArrayList<>(board.cells())) {
                        board.peers(cell).stream().filter(peer -> board.isEmpty(peer)).count();
                    }
                }
            }""");

    private final ObjectOutputStream out =
            new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private Bench bench;

    private WorkshopMain() throws IOException {
        out.flush();
    }

    /** Serves the grader over standard input and output. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        WorkshopMain workshop = new WorkshopMain();
        System.setOut(System.err);
        ExecutorService worker = Executors.newSingleThreadExecutor(
                chores -> new Thread(null, chores, "bench", 4L << 20));
        // The grader takes a while to send its first chore, and javac to load.
        worker.execute(() -> workshop.attempt(bench -> bench.compile(List.of(SAMPLE))));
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
        } catch (IOException e) {
            return new Failure(e.getMessage(), bench == null);
        } catch (LinkageError e) {
            return new Failure("A part of the kit is missing: " + e, true);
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
