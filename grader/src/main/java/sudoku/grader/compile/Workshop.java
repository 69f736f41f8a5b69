package sudoku.grader.compile;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.intake.SourceFile;
import sudoku.grader.jvm.ClassArchive;
import sudoku.grader.jvm.Deadline;
import sudoku.grader.jvm.Jvm;

/**
 * A JVM that compiles and checks style, for one thread at a time. A few lines of Java can keep javac busy for years, or
 * fill any heap, and it cannot be interrupted. So it works here, where it can be killed and replaced.
 */
public final class Workshop implements AutoCloseable {
    private static final Duration STANDARD_LIMIT = Duration.ofSeconds(20);
    /** JShell compiles each snippet by itself, and again whenever one that it uses changes. */
    private static final int LIMITS_FOR_A_NOTEBOOK = 5;

    private final Duration limit;
    private Process process;
    private ObjectOutputStream toWorkshop;
    private ObjectInputStream fromWorkshop;

    /** Starts the JVM, and does not wait for it. */
    public Workshop() {
        this(STANDARD_LIMIT);
    }

    /** Takes the processor time for one job. */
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

    /** Compiles a submission, finds its solver and applies the allow-list. */
    public Compilation compile(CompileRequest request) {
        Duration time = limit.multipliedBy(request.sources().get(0).isNotebook() ? LIMITS_FOR_A_NOTEBOOK : 1);
        return ask(bench -> bench.compile(request), time).map(Compilation.class::cast)
                .orElseGet(() -> new Rejection(Rejection.Cause.BEYOND_THE_COMPILER,
                        new Remark("The compiler failed, or ran out of time or memory, on this code.")));
    }

    /** What Checkstyle finds in the files, by the rule set with this XML. */
    public List<StyleFault> checkStyle(List<StyledFile> files, String rules) {
        return ask(bench -> bench.checkStyle(files, rules).toArray(StyleFault[]::new), limit)
                .map(faults -> List.of((StyleFault[]) faults))
                .orElse(List.of(new StyleFault(StyleFault.UNREADABLE, new Remark("Checkstyle could not finish."))));
    }

    /** Compiles an instructor's tests against the starter. They may use the helpers, which are other tests. */
    public Suite compileTests(List<SourceFile> starter, List<SourceFile> helpers, List<SourceFile> tests,
            List<Path> resources) {
        List<URI> folders = resources.stream().map(Path::toUri).toList();
        return (Suite) ask(bench -> bench.suites().forStarter(starter, helpers, tests, folders), limit).orElseThrow(
                () -> new BadInputException("The assignment's tests could not be compiled, or listed by JUnit."));
    }

    /** Compiles them again, against a student's program. */
    public Suite compileTests(Suite suite, Program program, CompileRequest request) {
        Map<String, byte[]> classFiles = program.classFiles();
        Set<String> starterClasses = request.starterClasses();
        return suite.tests().isEmpty() ? suite
                : (Suite) ask(bench -> bench.suites().forStudent(suite, classFiles, starterClasses), limit)
                        .orElse(suite);
    }

    /**
     * The answer, or nothing if the code is too much for a JVM of its own twice.
     *
     * @throws GraderFault if the machine or the kit fails each time
     */
    private Optional<Object> ask(WorkshopMain.Chore chore, Duration time) {
        int defeats = 0;
        for (int tries = 1; true; tries++) {
            Object answer = askOnce(chore, time);
            if (!(answer instanceof WorkshopMain.Failure failure)) {
                return Optional.of(answer);
            } else if (failure.blame() == WorkshopMain.Blame.ASSIGNMENT) {
                throw new BadInputException(failure.why());
            }
            close();
            if (failure.blame() == WorkshopMain.Blame.CODE && ++defeats == 2) {
                return Optional.empty();
            } else if (tries - defeats == Deadline.TRIES) {
                throw new GraderFault(failure.why());
            }
        }
    }

    private Object askOnce(WorkshopMain.Chore chore, Duration time) {
        process = process == null ? start() : process;
        Deadline deadline = new Deadline(process, time, Duration.ZERO);
        try (deadline) {
            if (fromWorkshop == null) {
                toWorkshop = new ObjectOutputStream(process.getOutputStream());
                fromWorkshop = new ObjectInputStream(process.getInputStream());
            }
            toWorkshop.writeObject(chore);
            toWorkshop.reset();
            toWorkshop.flush();
            return fromWorkshop.readObject();
        } catch (IOException | ClassNotFoundException e) {
            return fromWorkshop == null || deadline.cause() == Deadline.Cause.MACHINE
                    ? new WorkshopMain.Failure(WorkshopMain.Blame.KIT, "The JVM that compiles submissions did not"
                            + " start, or was held up or killed, " + Deadline.TRIES + " times in a row. No grade was"
                            + " made from that. Run this again when the machine is less busy.")
                    : new WorkshopMain.Failure(WorkshopMain.Blame.CODE, "It ran out of time or memory.");
        }
    }

    private static Process start() {
        // The second compiler would cost more than it could win back on jobs this small.
        List<String> options = new ArrayList<>(List.of("-Xmx256m", "-XX:TieredStopAtLevel=1", "-Duser.language=en",
                "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir")));
        options.addAll(ClassArchive.GRADER.options());
        try {
            return Jvm.start(Jvm.command(options, Jvm.ownClassPath(), WorkshopMain.class),
                    Path.of("").toAbsolutePath());
        } catch (IOException e) {
            throw new GraderFault("Cannot start a JVM to compile submissions in", e);
        }
    }

    /** Ends the JVM. Any later job starts another. */
    @Override
    public void close() {
        if (process != null) {
            process.destroyForcibly();
        }
        process = null;
        fromWorkshop = null;
    }
}
