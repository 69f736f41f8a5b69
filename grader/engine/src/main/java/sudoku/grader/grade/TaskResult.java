package sudoku.grader.grade;

import java.util.List;
import java.util.OptionalLong;
import sudoku.runtime.child.Outcome;

/**
 * What one task earned.
 *
 * @param outcome solved if all of its tests passed, wrong if any failed, or else why none could be run
 * @param hidden whether any of its tests is hidden
 * @param work the steps that its tests made the program take, if they are counted
 */
public record TaskResult(String name, Outcome outcome, double points, double worth, boolean hidden, String detail,
        OptionalLong work) {
    /** Whether all of its tests passed. */
    public boolean passed() {
        return outcome == Outcome.SOLVED;
    }

    /** This result with no points, since it needs these other tasks and they do not pass. */
    public TaskResult waitingFor(List<String> tasks) {
        Outcome unearned = passed() ? Outcome.WRONG : outcome;
        String why = detail + " Pass " + String.join(" and ", tasks) + " first.";
        return new TaskResult(name, unearned, 0, worth, hidden, why, OptionalLong.empty());
    }
}
