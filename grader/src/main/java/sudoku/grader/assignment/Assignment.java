package sudoku.grader.assignment;

import java.nio.file.Path;
import java.util.List;

/**
 * An exercise, as its folder describes it.
 *
 * @param problems in the order that numbers them, from 1, in the summary table
 * @param notes footnotes for rows of the summary table
 */
public record Assignment(Path folder, String title, Limits limits, List<Problem> problems, List<MethodNote> notes) {
    public Assignment {
        problems = List.copyOf(problems);
        notes = List.copyOf(notes);
    }

    /** The name of its folder, such as {@code lab-1994}. */
    public String name() {
        return folder.toAbsolutePath().normalize().getFileName().toString();
    }

    /** Where its example submissions are, if it has any. */
    public Path exampleClass() {
        return folder.resolve("example-class");
    }

    /** The points of all its problems together. */
    public int maxScore() {
        return problems.stream().mapToInt(Problem::points).sum();
    }
}
