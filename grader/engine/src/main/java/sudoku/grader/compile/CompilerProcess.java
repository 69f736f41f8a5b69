package sudoku.grader.compile;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudoku.common.errors.BadInputException;
import sudoku.common.errors.GraderFault;
import sudoku.grader.jvm.ClassArchive;
import sudoku.grader.jvm.Deadline;
import sudoku.grader.jvm.Jvm;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;
import sudoku.grader.program.StudentApi;
import sudoku.grader.program.StyleFault;
import sudoku.grader.program.StyledFile;
import sudoku.grader.program.Suite;

/**
 * A JVM that compiles and checks style, for one thread at a time. A few lines of Java can keep javac busy for years, or
 * fill any heap, and it cannot be interrupted. So it works here, where it can be killed and replaced.
 */
public final class CompilerProcess implements AutoCloseable {
    private static final Duration STANDARD_LIMIT = Duration.ofSeconds(20);
    /** JShell compiles each snippet by itself, and again whenever one that it uses changes. */
    private static final int LIMITS_FOR_A_NOTEBOOK = 5;

    private final Duration limit;
    private Process process;
    private ObjectOutputStream toCompiler;
    private ObjectInputStream fromCompiler;

    /** Starts the JVM, and does not wait for it. */
    public CompilerProcess() {
        this(STANDARD_LIMIT);
    }

    /** Takes the processor time for one job. */
    CompilerProcess(Duration limit) {
        this.limit = limit;
        process = start();
    }

    /** The rule set that is used unless an assignment has its own. */
    public static String beginnersRules() {
        try (InputStream rules = CompilerProcess.class.getResourceAsStream("beginner-style.xml")) {
            return new String(rules.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compiles a submission, finds its solver and applies the allow-list. */
    public Compilation compile(CompileRequest request) {
        Duration time = limit.multipliedBy(request.sources().get(0).isNotebook() ? LIMITS_FOR_A_NOTEBOOK : 1);
        return ask(service -> service.compile(request), time).map(Compilation.class::cast)
                .orElseGet(() -> new Rejection(Rejection.Cause.BEYOND_THE_COMPILER,
                        new Remark("The compiler failed, or ran out of time or memory, on this code.")));
    }

    /** What Checkstyle finds in the files, by the rule set with this XML. */
    public List<StyleFault> checkStyle(List<StyledFile> files, String rules) {
        return ask(service -> service.checkStyle(files, rules).toArray(StyleFault[]::new), limit)
                .map(faults -> List.of((StyleFault[]) faults))
                .orElse(List.of(new StyleFault(StyleFault.UNREADABLE, new Remark("Checkstyle could not finish."))));
    }

    /** Compiles an instructor's tests against the starter and the provided classes. */
    public Suite compileTests(TestSources sources, StudentApi api) {
        return sources.tests().isEmpty() ? Suite.NONE
                : (Suite) ask(service -> service.suites().forStarter(sources, api), limit).orElseThrow(() ->
                        new BadInputException("The assignment's tests could not be compiled, or listed by JUnit."));
    }

    /** Compiles them again, against a student's program. */
    public Suite compileTests(Suite suite, Program program, CompileRequest request) {
        Map<String, byte[]> classFiles = program.classFiles();
        Set<String> handedOut = new HashSet<>(request.starterClasses());
        handedOut.addAll(request.api().provided().simpleNames());
        return suite.tests().isEmpty() || suite.sources().isEmpty() ? suite
                : (Suite) ask(service -> service.suites().forStudent(suite, classFiles, handedOut), limit)
                        .orElse(suite);
    }

    /**
     * The answer, or nothing if the code is too much for a JVM of its own twice.
     *
     * @throws GraderFault if the machine or the kit fails each time
     */
    private Optional<Object> ask(CompilerMain.CompilerCall call, Duration time) {
        int defeats = 0;
        for (int tries = 1; true; tries++) {
            Object answer = askOnce(call, time);
            if (!(answer instanceof CompilerMain.CallFailure failure)) {
                return Optional.of(answer);
            } else if (failure.blame() == CompilerMain.Blame.ASSIGNMENT) {
                throw new BadInputException(failure.why());
            }
            close();
            if (failure.blame() == CompilerMain.Blame.CODE && ++defeats == 2) {
                return Optional.empty();
            } else if (tries - defeats == Deadline.TRIES) {
                throw new GraderFault(failure.why());
            }
        }
    }

    private Object askOnce(CompilerMain.CompilerCall call, Duration time) {
        process = process == null ? start() : process;
        Deadline deadline = new Deadline(process, time, Duration.ZERO);
        try (deadline) {
            if (fromCompiler == null) {
                toCompiler = new ObjectOutputStream(process.getOutputStream());
                fromCompiler = new ObjectInputStream(process.getInputStream());
            }
            toCompiler.writeObject(call);
            toCompiler.reset();
            toCompiler.flush();
            return fromCompiler.readObject();
        } catch (IOException | ClassNotFoundException e) {
            return fromCompiler == null || deadline.cause() == Deadline.StopReason.MACHINE
                    ? new CompilerMain.CallFailure(CompilerMain.Blame.KIT, "The JVM that compiles submissions did not"
                            + " start, or was held up or killed, " + Deadline.TRIES + " times in a row. No grade was"
                            + " made from that. Run this again when the machine is less busy.")
                    : new CompilerMain.CallFailure(CompilerMain.Blame.CODE, "It ran out of time or memory.");
        }
    }

    private static Process start() {
        // The second compiler would cost more than it could win back on jobs this small.
        List<String> options = new ArrayList<>(List.of("-Xmx256m", "-XX:TieredStopAtLevel=1", "-Duser.language=en",
                "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir")));
        options.addAll(ClassArchive.GRADER.options());
        try {
            return Jvm.start(Jvm.command(options, Jvm.ownClassPath(), CompilerMain.class),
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
        fromCompiler = null;
    }
}
