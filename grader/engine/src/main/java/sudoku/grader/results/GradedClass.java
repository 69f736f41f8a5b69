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

    /** The points that anyone can earn on the problem set. */
    public double maxScore() {
        return results.get(0).grade().worth();
    }

    /** The results of those who handed something in. */
    public List<StudentResult> handedIn() {
        return results.stream().filter(result -> !result.isMissing()).toList();
    }

    /** A sentence on what confines student code. */
    public static String protection(boolean sandboxed) {
        if (sandboxed) {
            return "Student code runs behind the allow-list and within bubblewrap.";
        }
        return "Student code runs behind the allow-list alone: bubblewrap is missing, or does not work here.";
    }
}
