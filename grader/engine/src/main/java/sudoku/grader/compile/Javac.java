package sudoku.grader.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;

/** Compiles Java 17 in memory. It keeps its view of the JDK and the class path, which is most of a small job's time. */
final class Javac {
    // Asking for a release makes javac index the JDK again for each job, and JDK 17 needs no asking.
    static final List<String> OPTIONS = Stream.concat(Stream.of("-proc:none", "-g", "-XDstringConcat=inline"),
            Runtime.version().feature() == 17 ? Stream.of() : Stream.of("--release", "17")).toList();

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager disk;

    /**
     * What javac made of some sources.
     *
     * @param error the first; but one that comes of something that the course lacks goes before any other
     */
    record Output(Map<String, byte[]> classFiles, Optional<Rejection> error) { }

    /** A type's full name, and the offsets in its file between which it is declared. */
    record Declaration(String name, int start, int end) {
    }

    Javac(List<Path> classPath) throws IOException {
        if (javac == null) {
            throw new IOException("This Java has no compiler. Install a JDK, version 17 or later.");
        }
        disk = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        disk.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    Output compile(List<SourceFile> sources) {
        return compile(sources, Map.of());
    }

    /** Compiles with these classes on the class path too. */
    Output compile(List<SourceFile> sources, Map<String, byte[]> classes) {
        MemoryFiles files = new MemoryFiles(disk, classes);
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        boolean compiled;
        try {
            compiled = task(sources, files, diagnostics).call();
        } catch (IllegalStateException | StackOverflowError crash) {
            compiled = false;
        }
        List<Rejection> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(error -> CompileErrors.of(error.getCode(), error.getMessage(Locale.ROOT),
                        error.getSource() instanceof MemoryFiles.Source source ? source.file() : new SourceFile("", ""),
                        Math.max(0, error.getLineNumber())))
                .toList();
        // Code nested thousands deep overflows javac's stack, which it reports with no diagnostic.
        return new Output(files.written(), compiled ? Optional.empty() : Optional.of(errors.stream()
                .min(Comparator.comparing(error -> error.cause() != Rejection.Cause.UNSUPPORTED))
                .orElseGet(() -> new Rejection(Rejection.Cause.BEYOND_THE_COMPILER,
                        new Remark("The code is too large or too deeply nested to compile.")))));
    }

    /** The top-level types that a file declares, whether or not it compiles. */
    List<Declaration> typesIn(SourceFile source) throws IOException {
        JavacTask task = task(List.of(source), new MemoryFiles(disk, Map.of()), new DiagnosticCollector<>());
        CompilationUnitTree unit = task.parse().iterator().next();
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        return unit.getTypeDecls().stream().filter(ClassTree.class::isInstance)
                .map(type -> new Declaration(prefix + ((ClassTree) type).getSimpleName(),
                        (int) positions.getStartPosition(unit, type), (int) positions.getEndPosition(unit, type)))
                .toList();
    }

    /** Its view of the JDK and the class path. */
    StandardJavaFileManager disk() {
        return disk;
    }

    private JavacTask task(List<SourceFile> sources, MemoryFiles files, DiagnosticCollector<JavaFileObject> errors) {
        return (JavacTask) javac.getTask(Writer.nullWriter(), files, errors, OPTIONS, null,
                sources.stream().map(MemoryFiles.Source::new).toList());
    }
}
