package sudoku.nonogram;

import java.util.List;
import java.util.stream.Collectors;

/**
 * What has been done to a {@link Grid}.
 *
 * @param steps the first of them, as far as the grid keeps them
 * @param stepsTaken how many there were in all
 * @param end a copy of the grid after the last
 */
public record GridHistory(List<Step> steps, long stepsTaken, Grid end) {
    /**
     * One change to one line.
     *
     * @param reason a sentence, if the solver gave one; otherwise empty
     */
    public record Step(Line line, Clue clue, Marks before, Marks after, String reason) {
        @Override
        public String toString() {
            return reason.isEmpty() ? "In " + line + " (" + clue + "), " + before + " becomes " + after : reason;
        }
    }

    public GridHistory {
        steps = List.copyOf(steps);
    }

    /** The steps, a line each. */
    @Override
    public String toString() {
        return steps.stream().map(Step::toString).collect(Collectors.joining("\n"))
                + (stepsTaken > steps.size() ? "\nSteps that were not kept: " + (stepsTaken - steps.size()) + "." : "");
    }
}
