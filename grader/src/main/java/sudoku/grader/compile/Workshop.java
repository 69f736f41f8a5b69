package sudoku.grader.compile;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.intake.SourceFile;
import sudoku.grader.intake.Submission;
import sudoku.grader.jvm.ClassArchive;
import sudoku.grader.jvm.Deadline;
import sudoku.grader.jvm.Jvm;

/**
 * A JVM that compiles and checks style, for one thread at a time. A few lines of Java can keep javac busy for years, or
 * fill any heap, and it cannot be interrupted. So it works here, where it can be killed and replaced.
 */
public final class Workshop implements AutoCloseable {
    private static final Duration STANDARD_LIMIT = Duration.ofSeconds(20);

    private final Duration limit;
    private Process process;
    private ObjectOutputStream toWorkshop;
    private ObjectInputStream fromWorkshop;

    /** Starts the JVM, and does not wait for it. */
    public Workshop() {
        this(STANDARD_LIMIT);
    }

    Workshop(Duration limit) {
        this.limit = limit;
        process = start();
    }

    /** The rule set that is used unless an assignment has its own. */
    public static String beginnersRules() {
        try (InputStream rules = Workshop.class.getResourceAsStream("beginner-style.xml")) {
            return new String(rules.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compiles the submission, finds its solver and holds it to the allow-list. */
    public Compilation compile(Submission submission) {
        if (submission.defect().isPresent()) {
            return new Rejection(Rejection.Cause.NO_SOLVER, new Remark(submission.defect().get()));
        }
        List<SourceFile> sources = submission.sources();
        Object answer = ask(bench -> bench.compile(sources)).orElseGet(() -> new Rejection(
                Rejection.Cause.COMPILE_ERROR, new Remark("The compiler ran out of time or memory on this code.")));
        if (answer instanceof WorkshopMain.Failure failure) {
            throw new GraderFault(failure.why());
        }
        return (Compilation) answer;
    }

    /** What Checkstyle finds in the sources, by the rule set with this XML. */
    public List<StyleFault> checkStyle(List<SourceFile> sources, String rules) {
        Object answer = ask(bench -> bench.checkStyle(sources, rules).toArray(StyleFault[]::new))
                .orElse(new StyleFault[] {new StyleFault("Unreadable", new Remark("Checkstyle could not finish."))});
        if (answer instanceof WorkshopMain.Failure failure) {
            throw new BadInputException("The assignment's style rules are faulty: " + failure.why());
        }
        return List.of((StyleFault[]) answer);
    }

    /** Compiles an instructor's tests against the starter. They may use the helpers, which are other tests. */
    public Suite compileTests(List<SourceFile> starter, List<SourceFile> helpers, List<SourceFile> tests) {
        Object answer = ask(bench -> bench.compileTests(starter, helpers, tests))
                .orElse(new WorkshopMain.Failure("The compiler ran out of time or memory.", false));
        if (answer instanceof WorkshopMain.Failure failure) {
            throw new BadInputException("The assignment's tests must compile against its starter. " + failure.why());
        }
        return (Suite) answer;
    }

    /**
     * The answer, or nothing if the chore is the death of a JVM. One death may have come from outside, so it takes two.
     */
    private Optional<Object> ask(WorkshopMain.Chore chore) {
        return askOnce(chore).or(() -> askOnce(chore));
    }

    private Optional<Object> askOnce(WorkshopMain.Chore chore) {
        connect();
        Deadline deadline = new Deadline(process, limit);
        try (deadline) {
            toWorkshop.writeObject(chore);
            toWorkshop.reset();
            toWorkshop.flush();
            Object answer = fromWorkshop.readObject();
            if (answer instanceof WorkshopMain.Failure failure && failure.ours()) {
                throw new GraderFault(failure.why());
            }
            return Optional.of(answer);
        } catch (IOException | ClassNotFoundException e) {
            close();
            process = start();
            return Optional.empty();
        }
    }

    private void connect() {
        try {
            if (fromWorkshop == null) {
                toWorkshop = new ObjectOutputStream(process.getOutputStream());
                fromWorkshop = new ObjectInputStream(process.getInputStream());
            }
        } catch (IOException e) {
            throw new GraderFault("The JVM that compiles submissions did not start", e);
        }
    }

    private static Process start() {
        // The second compiler would cost more than it could win back on jobs this small.
        List<String> options = new ArrayList<>(List.of("-Xmx256m", "-XX:TieredStopAtLevel=1", "-Duser.language=en"));
        options.addAll(ClassArchive.GRADER.options());
        try {
            return Jvm.start(Jvm.command(options, Jvm.ownClassPath(), WorkshopMain.class));
        } catch (IOException e) {
            throw new GraderFault("Cannot start a JVM to compile submissions in", e);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly();
        fromWorkshop = null;
    }
}
