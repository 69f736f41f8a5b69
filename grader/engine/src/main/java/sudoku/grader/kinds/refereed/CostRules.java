package sudoku.grader.kinds.refereed;

import sudoku.common.files.YamlValue;

/**
 * What an assignment's file has under {@code cost}, if its answers are to be as good as possible.
 *
 * @param steps how many a program may take on one puzzle, before it is stopped
 * @param validPercent how much of a puzzle's points any valid answer earns
 */
public record CostRules(long steps, int validPercent) {
    /** Even code that is full of collections takes its steps this quickly, so its time seldom runs out first. */
    private static final long STEPS_A_SECOND = 10_000_000;

    /** Reads them from the whole file. */
    public static CostRules in(YamlValue root) {
        YamlValue cost = root.get("cost").withKeys("steps", "valid-percent");
        long steps = (long) cost.get("steps").number(1_000, 600.0 * STEPS_A_SECOND);
        YamlValue seconds = root.get("limits").get("cpu-seconds");
        if (seconds.number(0.5, 600) * STEPS_A_SECOND < steps) {
            throw seconds.mistake("'cpu-seconds' must allow a second for each ten million of the 'steps' under 'cost'."
                    + " Otherwise the speed of the machine would decide the points.");
        }
        return new CostRules(steps, cost.get("valid-percent").wholeNumber(0, 99));
    }
}
