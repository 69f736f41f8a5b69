package sudoku.grader.program;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import sudoku.cells.code.SourceFile;
import sudoku.runtime.child.JUnitRun;

/**
 * An instructor's tests, compiled.
 *
 * @param sources those of the tests, and of any other tests that they may use
 * @param testsOfParts the names of the tests that never call the solver as a whole
 * @param uncounted classes that have tests, but that Maven would pass over for their names
 * @param misfit why the sources do not compile against a student's classes; the starter's then stood in for those
 */
public record Suite(List<SourceFile> sources, Map<String, byte[]> classFiles, List<JUnitRun.Test> tests,
        List<String> testsOfParts, List<String> uncounted, String misfit) implements Serializable {
    /** No tests. */
    public static final Suite NONE = new Suite(List.of(), Map.of(), List.of(), List.of(), List.of(), "");

    public Suite {
        sources = List.copyOf(sources);
        classFiles = Map.copyOf(classFiles);
        tests = List.copyOf(tests);
        testsOfParts = List.copyOf(testsOfParts);
        uncounted = List.copyOf(uncounted);
    }

    /** The same suite with only some of its tests. */
    public Suite keeping(Predicate<JUnitRun.Test> wanted) {
        return new Suite(sources, classFiles, tests.stream().filter(wanted).toList(), testsOfParts, uncounted, misfit);
    }
}
