package sudoku.grader.kinds.sudoku.method;

import java.util.List;
import sudoku.grader.kinds.sudoku.attempts.BoardAttempt;
import sudoku.runtime.child.Attempt;

/**
 * What came of the probes.
 *
 * @param failsOnFourCells whether the solver neither returned from {@link #FOUR_CELLS} nor filled them
 * @param attempts all that it made, of which the first is on those four cells
 */
public record Probing(Observation seen, boolean failsOnFourCells, List<BoardAttempt> attempts) {
    /** A board with four cells left, which no deduction can fill and any search can. */
    public static final String FOUR_CELLS = Probes.TWO_WAYS;
    /** For a program that cannot be run. */
    public static final Probing NONE = new Probing(Observation.NONE, false, List.of());

    public Probing {
        attempts = List.copyOf(attempts);
    }

    /** Its attempt on {@link #FOUR_CELLS}. */
    public BoardAttempt onFourCells() {
        return attempts.get(0);
    }

    /** Whether it did as logic does: it left the board with two solutions alone, and took no digit back. */
    public boolean mayBeOnlyLogic() {
        return onFourCells().returned() && !onFourCells().leftADigit()
                && attempts.stream().noneMatch(attempt -> attempt.moves().tookBack());
    }

    /** Whether the solver may have skills that the probes did not show. */
    public boolean isInconclusive() {
        boolean isUnderstood = seen.fitsAMethod() || seen.approach() == Observation.Approach.UNSOUND
                || seen.approach() == Observation.Approach.STOPS_EARLY;
        return !isUnderstood || wasCutShort();
    }

    /** Whether a solver that returns from easy boards ran out of time on some. */
    private boolean wasCutShort() {
        return !failsOnFourCells && attempts.stream().map(BoardAttempt::end)
                .anyMatch(end -> end == Attempt.End.TIMEOUT || end == Attempt.End.RETURNED_LATE);
    }
}
