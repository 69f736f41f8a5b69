package sudoku.grader.kinds;

import java.util.List;
import sudoku.grader.grade.Flag;

/**
 * A judgement for each problem, in the problem set's order, and what they show of the program's method.
 *
 * @param remarks for the student, on how the answers were read
 */
public record JudgedPuzzles(List<Judgement> judgements, MethodReport method, List<String> remarks, List<Flag> flags) {
    public JudgedPuzzles {
        judgements = List.copyOf(judgements);
        remarks = List.copyOf(remarks);
        flags = List.copyOf(flags);
    }

    /** Judgements on answers that were read as they stood. */
    public JudgedPuzzles(List<Judgement> judgements, MethodReport method) {
        this(judgements, method, List.of(), List.of());
    }

    /** Whether any problem counts as solved. */
    public boolean solvedAny() {
        return judgements.stream().anyMatch(each -> each.verdict().credited());
    }
}
