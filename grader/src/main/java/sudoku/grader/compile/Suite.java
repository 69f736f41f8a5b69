package sudoku.grader.compile;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * An instructor's tests, compiled once against the starter and then run against each student's classes.
 */
public record Suite(Map<String, byte[]> classFiles, List<Test> tests) implements Serializable {
    /** No tests. */
    public static final Suite NONE = new Suite(Map.of(), List.of());

    /**
     * A test method.
     *
     * @param name as {@code Class#method}
     * @param plain whether it can simply be called. Starting JUnit's engine takes as long as all the rest of a grade.
     */
    public record Test(String name, boolean plain) implements Serializable { }

    public Suite {
        classFiles = Map.copyOf(classFiles);
        tests = List.copyOf(tests);
    }
}
