package sudoku.grader.kinds;

import java.util.List;

/** A judgement for each problem, in the paper's order, and what they show of the program's method. */
public record JudgedPuzzles(List<Judgement> judgements, MethodReport method) {
    public JudgedPuzzles {
        judgements = List.copyOf(judgements);
    }

    /** Whether any problem counts as solved. */
    public boolean solvedAny() {
        return judgements.stream().anyMatch(each -> each.verdict().credited());
    }
}
