package sudoku.fast;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

/**
 * Where to guess on a {@link BandBoard}: in the two-candidate cell whose digits would each cross out the most. On hard
 * puzzles that takes a third of the guesses of the first two-candidate cell, which more than pays for the looking.
 */
final class BandGuess {
    /** What it is worth to cross out a candidate. It is worth one less in a cell that either branch would narrow. */
    private static final int WEIGHT = 2;
    /** How much more it is worth if that leaves a naked single. */
    private static final int SINGLE_BONUS = 3;

    private BandGuess() {
    }

    /** The guess, as its digit times {@link Bands#SLOTS} plus its slot. The board must have an open cell. */
    static int choose(BandBoard board) {
        long pairsUpper = withTwoCandidates(board, 0);
        long pairsLower = withTwoCandidates(board, 1);
        if ((pairsUpper | pairsLower) == 0) {
            return inCellWithFewest(board);
        }
        int best = 0;
        for (int half = 0; half < 2; half++) {
            for (long left = half == 0 ? pairsUpper : pairsLower; left != 0; left &= left - 1) {
                int slot = half * Long.SIZE + numberOfTrailingZeros(left);
                best = Math.max(best, scored(board, slot, pairsUpper, pairsLower));
            }
        }
        return best & 0xFFFF;
    }

    /** The guess in this cell, with its score in the high bits, so that one maximum keeps the best guess as well. */
    private static int scored(BandBoard board, int slot, long pairsUpper, long pairsLower) {
        int candidates = board.candidatesAt(slot);
        int digit = Integer.numberOfTrailingZeros(candidates);
        int other = Integer.numberOfTrailingZeros(candidates & candidates - 1);
        long upper = board.places(digit, 0) & Bands.upperPeers(slot);
        long lower = board.places(digit, 1) & Bands.lowerPeers(slot);
        long otherUpper = board.places(other, 0) & Bands.upperPeers(slot);
        long otherLower = board.places(other, 1) & Bands.lowerPeers(slot);
        int shared = count(upper & otherUpper, lower & otherLower);
        int effect = WEIGHT * count(upper, lower) + SINGLE_BONUS * count(upper & pairsUpper, lower & pairsLower);
        int otherEffect = WEIGHT * count(otherUpper, otherLower)
                + SINGLE_BONUS * count(otherUpper & pairsUpper, otherLower & pairsLower);
        // Both branches get searched, so a product, which favours a balanced pair, beats a sum.
        return (effect - shared) * (otherEffect - shared) << 16 | digit * Bands.SLOTS + slot;
    }

    private static int count(long upper, long lower) {
        return bitCount(upper) + bitCount(lower);
    }

    private static long withTwoCandidates(BandBoard board, int half) {
        long once = 0;
        long twice = 0;
        long thrice = 0;
        for (int digit = 0; digit < 9; digit++) {
            long places = board.places(digit, half);
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        return twice & ~thrice;
    }

    private static int inCellWithFewest(BandBoard board) {
        int best = Integer.MAX_VALUE;
        for (int half = 0; half < 2; half++) {
            for (long left = board.open(half); left != 0; left &= left - 1) {
                int slot = half * Long.SIZE + numberOfTrailingZeros(left);
                int candidates = board.candidatesAt(slot);
                int digit = Integer.numberOfTrailingZeros(candidates);
                best = Math.min(best, Integer.bitCount(candidates) << 16 | digit * Bands.SLOTS + slot);
            }
        }
        return best & 0xFFFF;
    }
}
