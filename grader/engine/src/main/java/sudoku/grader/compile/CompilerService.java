package sudoku.grader.compile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.jvm.Jars;
import sudoku.grader.jvm.Jvm;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;
import sudoku.grader.program.StyleFault;
import sudoku.grader.program.StyledFile;

/** The jobs that are done within a {@link CompilerProcess}, and the tools that are kept warm for them. */
final class CompilerService {
    private static final int MOST_CLASS_BYTES = 8 << 20;
    private static final SourceFile SAMPLE = new SourceFile("Sample.java", """
            import java.util.*;
            class Sample {
                static void main(String[] words) {
                    for (String word : new ArrayList<>(List.of(words))) {
                        word.lines().filter(line -> line.isEmpty()).map(sudoku.referee.Answer::new).count();
                    }
                }
            }""");

    /** With the whole library, so that using a reference solver gets an explanation and not "cannot find symbol". */
    private final Javac javac = new Javac(List.of(CodeLocation.ofLibrary()));
    private final Map<String, StyleChecker> styleCheckers = new HashMap<>();
    /** For notebooks, by the jar of provided classes that they have too. */
    private final Map<String, Javac> withTheKit = new HashMap<>();
    private Javac withJUnit;

    /** Compiles a sample, since the grader takes a while to send its first job, and javac to load. */
    CompilerService() throws IOException {
        requireWorking(javac);
    }

    Compilation compile(CompileRequest request) throws IOException {
        Compilation compilation;
        if (request.api().lesson().hasExercises()) {
            compilation = LessonCompiler.compile(withTheKit(""), request);
        } else if (request.sources().get(0).isNotebook()) {
            compilation = NotebookCompiler.compile(withTheKit(request.api().provided().notebookJar()), request);
        } else {
            compilation = new JavaFilesCompiler(javac, request).compile();
        }
        if (!(compilation instanceof Program program)) {
            requireWorking(javac);
            return compilation;
        }
        return program.classFiles().values().stream().mapToLong(bytes -> bytes.length).sum() <= MOST_CLASS_BYTES
                ? program : new Rejection(Rejection.Cause.BEYOND_THE_COMPILER,
                        new Remark("The code compiles to more than 8 MB."));
    }

    List<StyleFault> checkStyle(List<StyledFile> files, String rules) throws IOException {
        if (!styleCheckers.containsKey(rules)) {
            styleCheckers.put(rules, new StyleChecker(rules));
        }
        return styleCheckers.get(rules).check(files);
    }

    SuiteCompiler suites() throws IOException {
        if (withJUnit == null) {
            withJUnit = new Javac(
                    Stream.concat(Jars.junit().stream(), Stream.of(CodeLocation.ofLibrary())).toList());
        }
        return new SuiteCompiler(withJUnit);
    }

    private Javac withTheKit(String jar) throws IOException {
        if (!withTheKit.containsKey(jar)) {
            withTheKit.put(jar, new Javac(Stream.concat(Jvm.ownClassPath().stream(),
                    jar.isEmpty() ? Stream.of() : Stream.of(Path.of(jar))).toList()));
        }
        return withTheKit.get(jar);
    }

    /** If the library has gone from under it, javac blames the code that it is given. */
    private static void requireWorking(Javac javac) throws IOException {
        Optional<Rejection> error = javac.compile(List.of(SAMPLE)).error();
        if (error.isPresent()) {
            throw new IOException("The kit's own library cannot be read: " + error.get().remark().text());
        }
    }
}
