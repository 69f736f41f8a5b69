package sudoku.grader.kinds;

import java.util.Optional;
import sudoku.grader.grade.Verdict;
import sudoku.grader.grade.WorkBudget;

/**
 * A puzzle that earns points.
 *
 * @param entry the name of its entry in the assignment's file
 * @param budget its own share of the entry's points for work, if there are any
 */
public record Problem(String name, String entry, Case puzzle, double points, boolean hidden, boolean compulsory,
        Optional<WorkBudget> budget) {
    /** What a grade keeps of it. */
    public Verdict.ProblemFacts facts() {
        return new Verdict.ProblemFacts(name, points, hidden, compulsory);
    }

    /** The name of one of an entry's puzzles, which are counted from 0: the entry's own if it has no other. */
    public static String nameOf(String entry, int index, int count) {
        return count == 1 ? entry : entry + "-" + (index + 1);
    }
}
