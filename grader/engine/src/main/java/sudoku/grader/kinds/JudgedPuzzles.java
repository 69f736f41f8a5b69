package sudoku.grader.kinds;

import java.util.List;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.MethodSeen;

/**
 * How a program did on each problem, in the problem set's order, and what that shows of its method.
 *
 * @param remarks for the student, on how the answers were read
 */
public record JudgedPuzzles(List<JudgedProblem> problems, MethodReport method, List<String> remarks, List<Flag> flags) {
    /** For an assignment that sets no puzzles. */
    public static final JudgedPuzzles NONE = new JudgedPuzzles(List.of(), MethodReport.of(MethodSeen.NOT_WATCHED));

    public JudgedPuzzles {
        problems = List.copyOf(problems);
        remarks = List.copyOf(remarks);
        flags = List.copyOf(flags);
    }

    /** For answers that were read as they stood. */
    public JudgedPuzzles(List<JudgedProblem> problems, MethodReport method) {
        this(problems, method, List.of(), List.of());
    }

    /** Whether any problem counts as solved. */
    public boolean solvedAny() {
        return problems.stream().anyMatch(JudgedProblem::isCredited);
    }
}
