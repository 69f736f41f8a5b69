package sudoku.grader.compile;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import sudoku.Solver;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.intake.Submission;

/**
 * Compiles submissions as Java 17, in memory. It compiles against the whole library, so that a call to a reference
 * solver gets an explanation and not javac's "package does not exist".
 */
public final class SubmissionCompiler {
    private static final List<String> OPTIONS = List.of("--release", "17", "-proc:none", "-g", "-nowarn");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();

    /** Finds the JDK's compiler. */
    public SubmissionCompiler() {
        if (javac == null) {
            throw new GraderFault("This Java has no compiler. Install a JDK, version 17 or later.");
        }
    }

    /** Compiles the submission and finds its solver. Several threads may call this at once. */
    public Compilation compile(Submission submission) {
        if (submission.defect().isPresent()) {
            return new Rejection(Rejection.Cause.NO_SOLVER, submission.defect().get());
        }
        try (StandardJavaFileManager disk = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            disk.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(CodeLocation.of(Solver.class)));
            disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            MemoryFiles files = new MemoryFiles(disk);
            Optional<String> error = firstError(submission, files);
            if (error.isPresent()) {
                return new Rejection(Rejection.Cause.COMPILE_ERROR, error.get());
            }
            return inspect(files.classFiles());
        } catch (IOException e) {
            throw new GraderFault("The compiler could not read the library", e);
        }
    }

    private Optional<String> firstError(Submission submission, MemoryFiles files) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<JavaFileObject> sources = submission.sources().stream().map(MemoryFiles::source).toList();
        boolean compiled;
        try {
            compiled = javac.getTask(Writer.nullWriter(), files, diagnostics, OPTIONS, null, sources).call();
        } catch (IllegalStateException | StackOverflowError crash) {
            compiled = false;
        }
        Optional<String> error = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .findFirst()
                .map(SubmissionCompiler::describe);
        // Code nested thousands deep overflows javac's stack, which it reports with no diagnostic.
        return compiled ? error : error.or(() -> Optional.of("The code is too deeply nested for javac to compile."));
    }

    private static Compilation inspect(Map<String, byte[]> classFiles) {
        List<CompiledClass> classes = classFiles.values().stream().map(CompiledClass::read).toList();
        Optional<Rejection> forbidden = ReferenceSolverBan.check(classes);
        return forbidden.isPresent() ? forbidden.get() : new SolverFinder(classes).programOf(classFiles);
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        String message = error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ");
        return error.getSource() == null ? message
                : error.getSource().getName() + ", line " + error.getLineNumber() + ": " + message;
    }
}
