package sudoku.grader.compile;

import com.puppycrawl.tools.checkstyle.api.CheckstyleException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import sudoku.Solver;
import sudoku.grader.intake.SourceFile;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.jvm.Jars;

/** The jobs that are done within a {@link Workshop}, and the tools that are kept warm for them. */
final class Bench {
    private static final int MOST_CLASS_BYTES = 8 << 20;

    /** With the whole library, so that using a reference solver gets an explanation and not "cannot find symbol". */
    private final Javac javac = new Javac(List.of(CodeLocation.of(Solver.class)));
    private final Map<String, StyleChecker> styleCheckers = new HashMap<>();

    Bench() throws IOException {
    }

    Compilation compile(List<SourceFile> handedIn) throws IOException {
        Javac.Output output = javac.compile(handedIn);
        if (output.error().isPresent()) {
            return new Rejection(Rejection.Cause.COMPILE_ERROR, output.error().get());
        }
        if (output.classFiles().values().stream().mapToLong(bytes -> bytes.length).sum() > MOST_CLASS_BYTES) {
            return new Rejection(Rejection.Cause.COMPILE_ERROR, new Remark("The code compiles to more than 8 MB."));
        }
        return screen(output.classFiles());
    }

    private static Compilation screen(Map<String, byte[]> classFiles) {
        // A class of such a name could stand in for one of JUnit's, or make the real one pass for the student's own.
        Optional<String> taken = classFiles.keySet().stream().filter(Bench::isTaken).findFirst();
        if (taken.isPresent()) {
            return new Rejection(Rejection.Cause.FORBIDDEN, new Remark("The name " + taken.get()
                    + " is taken by a class of the kit or the JDK. Put yours in another package, or in none."));
        }
        Classes classes = new Classes(classFiles);
        Compilation found = new SolverFinder(classes).find();
        if (!(found instanceof Program program)) {
            return found;
        }
        Screening screening = new Screening(classes);
        Optional<Remark> objection = screening.objectionFrom(List.of(program.solver(), program.counter()));
        return objection.isPresent() ? new Rejection(Rejection.Cause.FORBIDDEN, objection.get())
                : new Program(screening.disarmed(), program.solver(), program.counter(), program.claim(),
                        program.rivals());
    }

    private static boolean isTaken(String name) {
        return name.contains(".") && ClassLoader.getSystemResource(name.replace('.', '/') + ".class") != null;
    }

    List<StyleFault> checkStyle(List<SourceFile> sources, String rules) throws IOException {
        try {
            if (!styleCheckers.containsKey(rules)) {
                styleCheckers.put(rules, new StyleChecker(rules));
            }
            return styleCheckers.get(rules).check(sources);
        } catch (CheckstyleException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** The suite has the classes of the tests and the helpers, and lists the test methods of the tests. */
    Suite compileTests(List<SourceFile> starter, List<SourceFile> helpers, List<SourceFile> tests) throws IOException {
        List<Path> classPath = new ArrayList<>(Jars.junit());
        classPath.add(CodeLocation.of(Solver.class));
        Javac.Output output = new Javac(classPath)
                .compile(Stream.of(starter, helpers, tests).flatMap(List::stream).toList());
        if (output.error().isPresent()) {
            Remark error = output.error().get();
            throw new IOException(error.file() + ", line " + error.line() + ": " + error.text());
        }
        Classes classes = new Classes(output.classFiles());
        Map<String, byte[]> classFiles = new HashMap<>();
        List<Suite.Test> found = new ArrayList<>();
        for (ClassNode type : classes.all()) {
            if (!isFrom(type, starter)) {
                classFiles.put(Classes.binaryName(type), output.classFiles().get(Classes.binaryName(type)));
            }
            if (isFrom(type, tests)) {
                found.addAll(new TestFinder(classes).testsOf(type));
            }
        }
        return new Suite(classFiles, found);
    }

    private static boolean isFrom(ClassNode type, List<SourceFile> sources) {
        return sources.stream().anyMatch(source -> source.name().equals(type.sourceFile));
    }
}
