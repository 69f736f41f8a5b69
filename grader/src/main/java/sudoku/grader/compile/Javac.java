package sudoku.grader.compile;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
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
import sudoku.grader.intake.SourceFile;

/** Compiles Java 17 in memory. It keeps its view of the JDK and the class path, which is most of a small job's time. */
final class Javac {
    // Asking for a release makes javac index the JDK again for each job, and JDK 17 needs no asking.
    private static final List<String> OPTIONS = Stream.concat(Stream.of("-proc:none", "-g", "-nowarn", "-Xmaxerrs", "1",
            "-XDstringConcat=inline"), Runtime.version().feature() == 17 ? Stream.of() : Stream.of("--release", "17"))
            .toList();

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager disk;

    /**
     * What javac made of some sources.
     *
     * @param error the first, if there was one
     */
    record Output(Map<String, byte[]> classFiles, Optional<Remark> error) { }

    Javac(List<Path> classPath) throws IOException {
        if (javac == null) {
            throw new IOException("This Java has no compiler. Install a JDK, version 17 or later.");
        }
        disk = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        disk.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    Output compile(List<SourceFile> sources) {
        MemoryFiles files = new MemoryFiles(disk);
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        boolean compiled;
        try {
            compiled = task(sources, files, diagnostics).call();
        } catch (IllegalStateException | StackOverflowError crash) {
            compiled = false;
        }
        Optional<Remark> error = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .findFirst()
                .map(Javac::describe);
        // Code nested thousands deep overflows javac's stack, which it reports with no diagnostic.
        return new Output(files.classFiles(), compiled ? error
                : error.or(() -> Optional.of(new Remark("The code is too large or too deeply nested to compile."))));
    }

    /** A task to ask about the sources. Their errors are dropped. */
    JavacTask inquiry(SourceFile source) {
        return task(List.of(source), new MemoryFiles(disk), new DiagnosticCollector<>());
    }

    private JavacTask task(List<SourceFile> sources, MemoryFiles files, DiagnosticCollector<JavaFileObject> errors) {
        return (JavacTask) javac.getTask(Writer.nullWriter(), files, errors, OPTIONS, null,
                sources.stream().map(MemoryFiles::source).toList());
    }

    private static Remark describe(Diagnostic<? extends JavaFileObject> error) {
        String message = error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ")
                .replace("; location: class $Notebook.", "; location: class ")
                .replace("; location: class $Notebook", "")
                .replace("$Notebook.", "");
        String shortened = message.substring(0, Math.min(message.length(), 400));
        return error.getSource() == null ? new Remark(shortened)
                : new Remark(error.getSource().getName(), error.getLineNumber(), shortened);
    }
}
