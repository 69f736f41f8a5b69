package sudoku.grader.kinds.sudoku;

import java.util.List;
import java.util.Optional;
import sudoku.runtime.child.Attempt;

/**
 * What came of the probes.
 *
 * @param failure how the solver ended on {@link #FOUR_CELLS}, if it neither returned nor filled them
 * @param attempts all that it made, of which the first is on those four cells
 */
record Probing(Observation seen, Optional<BoardAttempt> failure, List<BoardAttempt> attempts) {
    /** A board with four cells left, which no deduction can fill and any search can. */
    static final String FOUR_CELLS = Probes.TWO_WAYS;
    /** For a program that cannot be run. */
    static final Probing NONE = new Probing(Observation.NONE, Optional.empty(), List.of());

    Probing {
        attempts = List.copyOf(attempts);
    }

    /** Whether a solver that returns from easy boards ran out of time on some, so that more may have shown. */
    boolean wasCutShort() {
        return failure.isEmpty() && attempts.stream().map(BoardAttempt::end)
                .anyMatch(end -> end == Attempt.End.TIMEOUT || end == Attempt.End.RETURNED_LATE);
    }
}
