package sudoku.fast;

import static java.lang.Long.numberOfTrailingZeros;
import static sudoku.fast.Bands.LOWER;
import static sudoku.fast.Bands.UPPER;

import java.util.Arrays;

/**
 * A 9×9 position as the places of each digit, laid out as {@link Bands} describes, and the deductions on it: both
 * singles, pointing and claiming. Digits count from 0 here.
 */
final class BandBoard implements Position<BandBoard> {
    private static final int DIGITS = 9;
    private static final int ALL_DIGITS = (1 << DIGITS) - 1;
    private static final int BROKEN = Integer.MIN_VALUE;
    private static final int WON = 2 * DIGITS;

    /**
     * Digit d has its upper places at 2d, and its lower places at 2d + 1. They may include cells that another digit has
     * won since it was last fitted. The cells that it has won itself are kept apart, {@link #WON} further on.
     */
    private final long[] places = new long[2 * WON];
    private long openUpper;
    private long openLower;
    /** A bit for each digit whose places have changed since it was last fitted, or negative after a contradiction. */
    private int stale;

    @Override
    public void load(byte[] givens) {
        // Until the last loop, a digit's places gather the cells that its givens rule out.
        Arrays.fill(places, 0);
        for (int cell = 0; cell < 81; cell++) {
            if (givens[cell] != 0) {
                int at = 2 * (givens[cell] - 1);
                int slot = Bands.slotOf(cell);
                places[WON + at + (slot >>> 6)] |= 1L << slot;
                places[at] |= Bands.upperPeers(slot);
                places[at + 1] |= Bands.lowerPeers(slot);
            }
        }
        openUpper = UPPER;
        openLower = LOWER;
        long clashes = 0;
        for (int at = 0; at < WON; at += 2) {
            openUpper &= ~places[WON + at];
            openLower &= ~places[WON + at + 1];
            clashes |= places[at] & places[WON + at] | places[at + 1] & places[WON + at + 1];
            places[at] = UPPER & ~places[at];
            places[at + 1] = LOWER & ~places[at + 1];
        }
        stale = clashes == 0 ? ALL_DIGITS : BROKEN;
    }

    @Override
    public boolean deduce() {
        while (stale > 0) {
            int digits = stale;
            stale = 0;
            for (; digits != 0 && stale >= 0; digits &= digits - 1) {
                fit(Integer.numberOfTrailingZeros(digits));
            }
            if (stale < 0 || !sweep()) {
                return false;
            }
        }
        return stale == 0;
    }

    /** Narrows one digit's places by rows, then by columns, and settles those that are left alone in a row. */
    private void fit(int digit) {
        long rowsUpper = Bands.fitRowsOfTwo(places[2 * digit] & openUpper | places[WON + 2 * digit]);
        long rowsLower = Bands.fitRows(places[2 * digit + 1] & openLower | places[WON + 2 * digit + 1]);
        long upperColumns = Bands.columnsOf(rowsUpper);
        int top = (int) upperColumns;
        int middle = (int) (upperColumns >>> 32);
        int bottom = (int) Bands.columnsOf(rowsLower);
        long upper = rowsUpper & (Bands.fitColumns(middle, bottom) | Bands.fitColumns(top, bottom) << 32);
        long lower = rowsLower & Bands.fitColumns(top, middle);
        // A digit that fits nowhere has lost all three bands by now. Zero less one sets the sign.
        stale |= isNonZero(upper ^ rowsUpper | lower ^ rowsLower) << digit | (int) lower - 1 & BROKEN;
        long wonUpper = Bands.aloneInRow(upper);
        long wonLower = Bands.aloneInRow(lower);
        places[2 * digit] = upper ^ wonUpper;
        places[2 * digit + 1] = lower ^ wonLower;
        places[WON + 2 * digit] = wonUpper;
        places[WON + 2 * digit + 1] = wonLower;
        openUpper &= ~wonUpper;
        openLower &= ~wonLower;
    }

    /** Finds the digits that have lost a place to another, and settles naked singles. */
    private boolean sweep() {
        long onceUpper = 0;
        long onceLower = 0;
        long twiceUpper = 0;
        long twiceLower = 0;
        int changed = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            long upper = places[2 * digit];
            long lower = places[2 * digit + 1];
            changed |= isNonZero(upper & ~openUpper | lower & ~openLower) << digit;
            twiceUpper |= onceUpper & upper;
            twiceLower |= onceLower & lower;
            onceUpper |= upper;
            onceLower |= lower;
        }
        stale |= changed;
        if ((openUpper & ~onceUpper | openLower & ~onceLower) != 0) {
            return false;
        }
        settleNakedSingles(openUpper & ~twiceUpper, 0);
        settleNakedSingles(openLower & ~twiceLower, 1);
        return true;
    }

    private void settleNakedSingles(long cells, int half) {
        for (long left = cells; left != 0; left &= left - 1) {
            int slot = half * Long.SIZE + numberOfTrailingZeros(left);
            int candidates = candidatesAt(slot);
            // If an earlier single took this one's digit, the next sweep finds the cell empty.
            if (candidates != 0) {
                clearPeers(slot, Integer.numberOfTrailingZeros(candidates));
            }
        }
    }

    private void clearPeers(int slot, int digit) {
        places[2 * digit] &= ~Bands.upperPeers(slot);
        places[2 * digit + 1] &= ~Bands.lowerPeers(slot);
        stale |= 1 << digit;
    }

    @Override
    public boolean isFull() {
        return (openUpper | openLower) == 0;
    }

    @Override
    public void branchInto(BandBoard guess) {
        int choice = BandGuess.choose(this);
        int slot = choice % Bands.SLOTS;
        int digit = choice / Bands.SLOTS;
        System.arraycopy(places, 0, guess.places, 0, places.length);
        guess.openUpper = openUpper;
        guess.openLower = openLower;
        guess.stale = 0;
        guess.clearPeers(slot, digit);
        places[2 * digit + (slot >>> 6)] &= ~(1L << slot);
        stale = 1 << digit;
    }

    @Override
    public void copyDigitsTo(byte[] digits) {
        for (int at = 0; at < WON; at++) {
            for (long left = places[WON + at]; left != 0; left &= left - 1) {
                digits[Bands.cellAt(at % 2 * Long.SIZE + numberOfTrailingZeros(left))] = (byte) (at / 2 + 1);
            }
        }
    }

    /** The digit's open places in the upper half (0) or the lower (1). */
    long places(int digit, int half) {
        return places[2 * digit + half];
    }

    /** The cells that are not settled, in the upper half (0) or the lower (1). */
    long open(int half) {
        return half == 0 ? openUpper : openLower;
    }

    /** A bit for each digit that the cell can take. */
    int candidatesAt(int slot) {
        int half = slot >>> 6 & 1;
        long candidates = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            // Java shifts and rotates a long modulo 64, so the slot serves as the bit in either half.
            candidates |= Long.rotateLeft(places[2 * digit + half] & 1L << slot, digit);
        }
        return (int) Long.rotateRight(candidates, slot);
    }

    /** 1 or 0, for bits that leave the sign clear. A branch here would be mispredicted half the time. */
    private static int isNonZero(long bits) {
        return (int) (-bits >>> 63);
    }
}
