package sudoku.nonogram.solvers;

import sudoku.nonogram.Clue;

/**
 * {@link LineRule#COMPLETE} for a search, which applies it millions of times. Bit i of a mask stands for cell i, so a
 * run is tried at all its starts at once. A pass from the left finds the starts that the earlier runs allow, and a
 * pass from the right keeps those that the later runs allow too.
 */
final class BitLine {
    /** A mask needs two more bits: the empty cell after the last run, and the place after that. */
    static final int LONGEST = Long.SIZE - 2;

    private final int length;
    private final int[] runs;
    /** For each number of runs laid, the cells that can come next. */
    private final long[] reached;
    private final long[] starts;
    private long canBeFilled;
    private long canBeEmpty;

    BitLine(Clue clue, int length) {
        this.length = length;
        runs = new int[clue.runs().size()];
        for (int run = 0; run < runs.length; run++) {
            runs[run] = clue.runs().get(run);
        }
        reached = new long[runs.length + 1];
        starts = new long[runs.length];
    }

    /** Whether a placement fits these marks. If so, {@link #canBeFilled} and {@link #canBeEmpty} say what they use. */
    boolean fits(long filled, long empty) {
        long fillable = ~empty & (1L << length) - 1;
        long skippable = ~filled & (2L << length) - 1;
        reached[0] = skipRight(1, skippable);
        for (int run = 0; run < runs.length; run++) {
            starts[run] = reached[run] & startsOfRoom(fillable, runs[run]) & skippable >>> runs[run];
            reached[run + 1] = skipRight(starts[run] << runs[run] + 1, skippable);
        }
        long finishing = reached[runs.length] & 2L << length;
        if (finishing == 0) {
            return false;
        }
        canBeFilled = 0;
        canBeEmpty = 0;
        for (int run = runs.length; run >= 0; run--) {
            long gap = skipLeft(finishing, skippable & reached[run]);
            canBeEmpty |= gap;
            if (run > 0) {
                finishing = starts[run - 1] & (finishing | gap) >>> runs[run - 1] + 1;
                canBeFilled |= cellsOfRuns(finishing, runs[run - 1]);
                canBeEmpty |= finishing << runs[run - 1];
            }
        }
        return true;
    }

    long canBeFilled() {
        return canBeFilled;
    }

    long canBeEmpty() {
        return canBeEmpty;
    }

    /** These places, and those that skipping leads to. Adding a bit to a stretch of ones carries to just beyond it. */
    private static long skipRight(long places, long skippable) {
        return places | ((places & skippable) + skippable) ^ skippable;
    }

    /** The skippable cells from which skipping leads to one of these places. Each round reaches twice as far. */
    private static long skipLeft(long places, long skippable) {
        long cells = places >>> 1 & skippable;
        long stretches = skippable;
        for (int step = 1; stretches != 0; step *= 2) {
            cells |= cells >>> step & stretches;
            stretches &= stretches >>> step;
        }
        return cells;
    }

    /** The cells at which so many fillable cells start. Two overlapping stretches make one up to twice as long. */
    private static long startsOfRoom(long fillable, int cells) {
        long room = fillable;
        for (int covered = 1; covered < cells; covered *= 2) {
            room &= room >>> Math.min(covered, cells - covered);
        }
        return room;
    }

    /** The cells that a run covers from any of these starts, by doubling in the same way. */
    private static long cellsOfRuns(long firstCells, int cells) {
        long all = firstCells;
        for (int covered = 1; covered < cells; covered *= 2) {
            all |= all << Math.min(covered, cells - covered);
        }
        return all;
    }
}
