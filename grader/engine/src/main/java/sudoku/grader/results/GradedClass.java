package sudoku.grader.results;

import java.util.List;
import sudoku.grader.assignment.ProblemSet;

/**
 * Everyone's results on one problem set.
 *
 * @param sandboxed whether the solvers ran under bubblewrap, as well as behind the allow-list
 */
public record GradedClass(ProblemSet problemSet, List<StudentResult> results, boolean sandboxed) {
    public GradedClass {
        results = List.copyOf(results);
    }

    /** The points that anyone can earn on the paper. */
    public double maxScore() {
        return results.get(0).grade().worth();
    }

    /** The results of those who handed something in. */
    public List<StudentResult> handedIn() {
        return results.stream().filter(result -> !result.isMissing()).toList();
    }

    /** Which layers kept student code in, as a sentence. */
    public static String protection(boolean sandboxed) {
        return sandboxed ? "Student code runs behind the allow-list and within bubblewrap."
                : "Student code runs behind the allow-list alone: bubblewrap is missing, or does not work here.";
    }
}
