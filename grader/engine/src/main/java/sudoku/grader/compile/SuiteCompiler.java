package sudoku.grader.compile;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.JUnitException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.SourceFile;
import sudoku.common.errors.BadInputException;
import sudoku.grader.program.Contract;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.StudentApi;
import sudoku.grader.program.Suite;
import sudoku.runtime.child.JUnitRun;

/** Compiles an instructor's tests: against the starter, to list them, and then against each student's classes. */
record SuiteCompiler(Javac javac) {
    /** The classes that Maven's Surefire runs. */
    private static final Pattern MAVENS_NAMES = Pattern.compile("(.*\\.)?(Test[^.$]*|[^.$]*(Tests?|TestCase))");
    private static final Pattern STUDENTS_SOURCES = Pattern.compile("\"src\\W+main\\W+java\\b");

    Suite forStarter(TestSources given, StudentApi api) throws ClassNotFoundException, IOException {
        List<SourceFile> tests = given.tests();
        tests.stream().filter(source -> STUDENTS_SOURCES.matcher(source.text()).find()).limit(1).forEach(source -> {
            throw new BadInputException(source.path() + " reads src/main/java, where the grader has the starter and"
                    + " not the student's work. Check their source with a rule of style instead.");
        });
        Map<String, byte[]> starterClasses = new HashMap<>(api.provided().classFiles());
        starterClasses.putAll(compiled(new OwnSources(javac, given.starter(), api.provided()).sources(),
                api.provided().classFiles()));
        List<SourceFile> sources = Stream.concat(given.helpers().stream(), tests.stream()).toList();
        Map<String, byte[]> classFiles = compiled(sources, starterClasses);
        Map<String, byte[]> all = new HashMap<>(starterClasses);
        all.putAll(classFiles);
        List<JUnitRun.Test> found = new ArrayList<>();
        Classes classes = new Classes(classFiles);
        for (ClassNode type : classes.all()) {
            if (tests.stream().anyMatch(source -> source.name().equals(type.sourceFile)) && !isInner(type)) {
                // Feedback shows the first test that fails, and an instructor writes the simplest first.
                List<String> declared = type.methods.stream()
                        .map(method -> Classes.binaryName(type) + "." + method.name).toList();
                discover(all, Classes.binaryName(type), given.resources()).stream().sorted(Comparator.comparingInt(
                        test -> declared.contains(test.name()) ? declared.indexOf(test.name()) : declared.size()))
                        .forEach(found::add);
            }
        }
        // If Maven would run none of them, they were not written for Maven, and so all count.
        List<JUnitRun.Test> mavens = found.stream().filter(test -> MAVENS_NAMES.matcher(test.testClass()).matches())
                .toList();
        List<JUnitRun.Test> counted = mavens.isEmpty() ? found : mavens;
        return new Suite(sources, classFiles, counted, counted.stream().map(JUnitRun.Test::name)
                .filter(name -> !callsTheSolver(ClassNames.simpleNameOf(name), classes, api.contract())).toList(),
                found.stream().filter(test -> !counted.contains(test)).map(JUnitRun.Test::testClass).distinct()
                        .toList(), "");
    }

    /**
     * The suite as Maven would compile it in the student's project. If it would not, it keeps the classes that it has,
     * so that the tests which do fit can still pass.
     */
    Suite forStudent(Suite suite, Map<String, byte[]> program, Set<String> handedOut) {
        // A student's own Assertions, say, must not take the place of the one that the tests mean.
        Set<String> reserved = suite.sources().stream().flatMap(source -> Stream.of(source.text().split("\\W+")))
                .filter(word -> !handedOut.contains(word)).collect(Collectors.toSet());
        Map<String, byte[]> visible = new HashMap<>(program);
        visible.keySet().removeIf(name -> reserved.contains(name.substring(name.lastIndexOf('.') + 1)));
        Javac.Output output = javac.compile(suite.sources(), visible);
        Map<String, byte[]> classFiles = output.error().isPresent() ? suite.classFiles() : output.classFiles();
        return new Suite(suite.sources(), Seeding.of(classFiles), suite.tests(), suite.testsOfParts(),
                suite.uncounted(),
                output.error().map(error -> error.remark().text()).orElse(""));
    }

    private static List<JUnitRun.Test> discover(Map<String, byte[]> classFiles, String testClass, List<URI> resources)
            throws ClassNotFoundException, IOException {
        URL[] folders = new URL[resources.size()];
        for (int index = 0; index < folders.length; index++) {
            folders[index] = resources.get(index).toURL();
        }
        try (URLClassLoader loader = new URLClassLoader(folders)) {
            return JUnitRun.discover(classFiles, testClass, loader);
        } catch (JUnitException e) {
            throw new BadInputException("JUnit cannot run " + testClass + ": " + Objects.requireNonNullElse(
                    e.getCause(), e).getMessage().replaceAll("(?m)^\\s+at .*", "").replaceAll("\\s+", " ").strip());
        }
    }

    private Map<String, byte[]> compiled(List<SourceFile> sources, Map<String, byte[]> classes) {
        if (sources.isEmpty()) {
            return Map.of();
        }
        Javac.Output output = javac.compile(sources, classes);
        output.error().map(Rejection::remark).ifPresent(error -> {
            throw new BadInputException("The assignment's tests must compile against its starter. " + error.file()
                    + ", line " + error.line() + ": " + error.text());
        });
        return output.classFiles();
    }

    /** It goes by the names of methods alone, since it decides only which finding is told first. */
    private static boolean callsTheSolver(String test, Classes suite, Contract contract) {
        List<String> called = new ArrayList<>(List.of(test));
        for (int next = 0; next < called.size(); next++) {
            String caller = called.get(next);
            suite.all().stream().flatMap(type -> type.methods.stream()).filter(method -> method.name.equals(caller))
                    .flatMap(method -> Use.in(method).stream()).filter(use -> !use.owner().startsWith("java/"))
                    .map(Use::name).distinct().filter(name -> !called.contains(name)).toList().forEach(called::add);
        }
        return !Collections.disjoint(called, contract.methods());
    }

    /** JUnit finds a {@code @Nested} class through the class around it. */
    private static boolean isInner(ClassNode type) {
        return type.outerClass != null || type.innerClasses.stream()
                .anyMatch(inner -> inner.name.equals(type.name) && (inner.access & Opcodes.ACC_STATIC) == 0);
    }
}
