package sudoku.grader.compile;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.Solver;
import sudoku.grader.intake.SourceFile;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.jvm.Jars;
import sudoku.grader.jvm.Jvm;

/** The jobs that are done within a {@link Workshop}, and the tools that are kept warm for them. */
final class Bench {
    private static final int MOST_CLASS_BYTES = 8 << 20;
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

    /** With the whole library, so that using a reference solver gets an explanation and not "cannot find symbol". */
    private final Javac javac = new Javac(List.of(CodeLocation.of(Solver.class)));
    private final Map<String, StyleChecker> styleCheckers = new HashMap<>();
    private Javac withJUnit;
    private Javac withTheKit;

    /** Compiles a sample, since the grader takes a while to send its first job, and javac to load. */
    Bench() throws IOException {
        compile(new CompileRequest(List.of(SAMPLE), List.of(), "", List.of()));
    }

    Compilation compile(CompileRequest request) throws IOException {
        Compilation compilation = request.sources().get(0).isNotebook()
                ? NotebookCompiler.compile(withTheKit(), request) : new JavaFilesCompiler(javac, request).compile();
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
                    Stream.concat(Jars.junit().stream(), Stream.of(CodeLocation.of(Solver.class))).toList());
        }
        return new SuiteCompiler(withJUnit);
    }

    private Javac withTheKit() throws IOException {
        if (withTheKit == null) {
            withTheKit = new Javac(Jvm.ownClassPath());
        }
        return withTheKit;
    }

    /** If the library has gone from under it, javac blames the code that it is given. */
    private static void requireWorking(Javac javac) throws IOException {
        Optional<Rejection> error = javac.compile(List.of(SAMPLE)).error();
        if (error.isPresent()) {
            throw new IOException("The kit's own library cannot be read: " + error.get().remark().text());
        }
    }
}
