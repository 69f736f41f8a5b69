package sudoku.fast;

import static java.lang.Long.numberOfTrailingZeros;
import static sudoku.fast.Bands.LOWER;
import static sudoku.fast.Bands.UPPER;

import java.util.Arrays;

/**
 * A 9×9 position as the places of each digit, laid out as {@link Bands} describes, and the deductions on it: both
 * singles, pointing and claiming. Digits count from 0 here. A settled cell stays among the places of its digit.
 */
final class BandBoard implements Position<BandBoard> {
    private static final int DIGITS = 9;
    private static final int ALL_DIGITS = (1 << DIGITS) - 1;

    /** Digit d has its upper places at 2d, and its lower places at 2d + 1. */
    private final long[] places = new long[2 * DIGITS];
    /** Laid out likewise: the cells that each digit has won in this round. Zero between rounds. */
    private final long[] won = new long[2 * DIGITS];
    private long openUpper;
    private long openLower;
    /** A bit for each digit whose places have changed since it was last fitted. */
    private int stale;

    @Override
    public void load(byte[] givens) {
        // Until the last loop, won gathers each digit's givens, and places the cells that those rule out.
        Arrays.fill(places, 0);
        long givenUpper = 0;
        long givenLower = 0;
        for (int cell = 0; cell < 81; cell++) {
            if (givens[cell] != 0) {
                int at = 2 * (givens[cell] - 1);
                int slot = Bands.slotOf(cell);
                won[at + (slot >>> 6)] |= 1L << slot;
                places[at] |= Bands.upperPeers(slot);
                places[at + 1] |= Bands.lowerPeers(slot);
            }
        }
        for (int at = 0; at < places.length; at += 2) {
            givenUpper |= won[at];
            givenLower |= won[at + 1];
        }
        openUpper = UPPER & ~givenUpper;
        openLower = LOWER & ~givenLower;
        for (int at = 0; at < places.length; at += 2) {
            places[at] = (openUpper | won[at]) & ~places[at];
            places[at + 1] = (openLower | won[at + 1]) & ~places[at + 1];
            won[at] = 0;
            won[at + 1] = 0;
        }
        stale = ALL_DIGITS;
    }

    @Override
    public boolean deduce() {
        do {
            long upperBefore = openUpper;
            long lowerBefore = openLower;
            int digits = stale;
            stale = 0;
            for (; digits != 0; digits &= digits - 1) {
                fit(Integer.numberOfTrailingZeros(digits), upperBefore ^ openUpper, lowerBefore ^ openLower);
            }
            if (!sweep(upperBefore ^ openUpper, lowerBefore ^ openLower) || stale < 0) {
                return false;
            }
        } while (stale != 0);
        return true;
    }

    /** Narrows one digit's places by rows, then by columns, and settles those that are left alone in a row. */
    private void fit(int digit, long takenUpper, long takenLower) {
        long upper = places[2 * digit] & ~takenUpper;
        int top = Bands.fitRows((int) upper);
        int middle = Bands.fitRows((int) (upper >>> 32));
        int bottom = Bands.fitRows((int) (places[2 * digit + 1] & ~takenLower));
        int topColumns = Bands.columnsOf(top);
        int middleColumns = Bands.columnsOf(middle);
        int bottomColumns = Bands.columnsOf(bottom);
        int newTop = top & Bands.fitColumns(middleColumns, bottomColumns);
        int newMiddle = middle & Bands.fitColumns(topColumns, bottomColumns);
        int newBottom = bottom & Bands.fitColumns(topColumns, middleColumns);
        // A digit that fits nowhere has lost all three bands by now. Zero less one sets the sign, which ends deduce.
        stale |= isNonZero(top ^ newTop | middle ^ newMiddle | bottom ^ newBottom) << digit
                | newTop - 1 & Integer.MIN_VALUE;
        upper = newTop | (long) newMiddle << 32;
        places[2 * digit] = upper;
        places[2 * digit + 1] = newBottom;
        long wonUpper = Bands.aloneInRow(upper);
        long wonLower = Bands.aloneInRow(newBottom);
        won[2 * digit] = wonUpper;
        won[2 * digit + 1] = wonLower;
        openUpper &= ~wonUpper;
        openLower &= ~wonLower;
    }

    /** Clears the taken cells from the digits that did not win them, and settles naked singles. */
    private boolean sweep(long takenUpper, long takenLower) {
        long onceUpper = 0;
        long onceLower = 0;
        long twiceUpper = 0;
        long twiceLower = 0;
        int changed = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            long lostUpper = places[2 * digit] & takenUpper & ~won[2 * digit];
            long lostLower = places[2 * digit + 1] & takenLower & ~won[2 * digit + 1];
            long upper = places[2 * digit] ^ lostUpper;
            long lower = places[2 * digit + 1] ^ lostLower;
            places[2 * digit] = upper;
            places[2 * digit + 1] = lower;
            won[2 * digit] = 0;
            won[2 * digit + 1] = 0;
            changed |= isNonZero(lostUpper | lostLower) << digit;
            twiceUpper |= onceUpper & upper;
            twiceLower |= onceLower & lower;
            onceUpper |= upper;
            onceLower |= lower;
        }
        stale |= changed;
        if (onceUpper != UPPER || onceLower != LOWER) {
            return false;
        }
        settleNakedSingles(openUpper & ~twiceUpper, 0);
        settleNakedSingles(openLower & ~twiceLower, 1);
        openUpper &= twiceUpper;
        openLower &= twiceLower;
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
        for (int at = 0; at < places.length; at++) {
            for (long left = places[at]; left != 0; left &= left - 1) {
                digits[Bands.cellAt(at % 2 * Long.SIZE + numberOfTrailingZeros(left))] = (byte) (at / 2 + 1);
            }
        }
    }

    /** The digit's places in the upper half (0) or the lower (1). */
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
        int candidates = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            // Java takes a shift of a long modulo 64, so the slot serves as the bit in either half.
            candidates |= (int) (places[2 * digit + half] >>> slot & 1) << digit;
        }
        return candidates;
    }

    /** 1 or 0, for bits that leave the sign clear. A branch here would be mispredicted half the time. */
    private static int isNonZero(long bits) {
        return (int) (-bits >>> 63);
    }
}
