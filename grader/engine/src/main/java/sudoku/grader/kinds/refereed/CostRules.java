package sudoku.grader.kinds.refereed;

import sudoku.common.files.YamlValue;

/**
 * What an assignment's file has under {@code cost}, if its answers are to be as good as possible.
 *
 * @param steps how many a program may take on one puzzle, before it is stopped
 * @param validPercent how much of a puzzle's points any valid answer earns
 */
public record CostRules(long steps, int validPercent) {
    /** Reads that value. */
    public static CostRules of(YamlValue cost) {
        cost.withKeys("steps", "valid-percent");
        long steps = (long) cost.get("steps").number(1_000, 1e12);
        return new CostRules(steps, cost.get("valid-percent").wholeNumber(0, 99));
    }
}
