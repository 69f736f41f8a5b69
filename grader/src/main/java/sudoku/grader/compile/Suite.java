package sudoku.grader.compile;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * An instructor's tests, compiled once against the starter and then run against each student's classes.
 *
 * @param tests each test method, as {@code Class#method}
 */
public record Suite(Map<String, byte[]> classFiles, List<String> tests) implements Serializable {
    /** No tests. */
    public static final Suite NONE = new Suite(Map.of(), List.of());

    public Suite {
        classFiles = Map.copyOf(classFiles);
        tests = List.copyOf(tests);
    }
}
