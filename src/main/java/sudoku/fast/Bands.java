package sudoku.fast;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Sets of cells of a 9×9 board as bits, and what follows from a digit's places alone.
 *
 * <p>A <i>band</i> is three rows: 27 cells, in reading order from bit 0. The top two bands share a {@code long}, called
 * <i>upper</i>, at bits 0 and 32. The bottom band, called <i>lower</i>, has one to itself. A cell's <i>slot</i> is its
 * bit in upper, or 64 plus its bit in lower. A <i>minirow</i> is the three cells where a row crosses a box.
 */
final class Bands {
    static final long LOWER = (1 << 27) - 1;
    static final long UPPER = LOWER | LOWER << 32;
    static final int SLOTS = 128;

    /** The first cell of each row of a band. Multiplying nine bits by it copies them into all three rows. */
    private static final int ROW_STARTS = 1 | 1 << 9 | 1 << 18;
    private static final int NINE_BITS = 511;
    private static final long FIRST_COLUMN = ROW_STARTS | (long) ROW_STARTS << 32;
    private static final long MINIROW_STARTS = 0b001001001 * FIRST_COLUMN;
    private static final long LAST_COLUMN = FIRST_COLUMN << 8;
    private static final long OTHER_COLUMNS = UPPER & ~LAST_COLUMN;

    private static final long[] FITTING_MINIROWS = table(Bands::fitting);
    private static final long[] NEXT_COLUMNS = table(Bands::turned);
    private static final long[] PREVIOUS_COLUMNS = table(columns -> turned(turned(columns) & NINE_BITS));
    private static final long[] UPPER_PEERS = peers(0);
    private static final long[] LOWER_PEERS = peers(1);

    private Bands() {
    }

    /** The slot of the cell that has this place in reading order. */
    static int slotOf(int cell) {
        return cell + cell / 27 * 5;
    }

    /** The inverse of {@link #slotOf}. */
    static int cellAt(int slot) {
        return slot - (slot >>> 5) * 5;
    }

    // Masking an index with the table's length, less one, lets the compiler drop its bounds check.
    static long upperPeers(int slot) {
        return UPPER_PEERS[slot & SLOTS - 1];
    }

    static long lowerPeers(int slot) {
        return LOWER_PEERS[slot & SLOTS - 1];
    }

    /**
     * In a band, a digit takes one minirow in each row and one in each box. This keeps the places that fit some such
     * choice, which is pointing and claiming along the rows. It leaves none if no choice fits.
     */
    static long fitRows(long places) {
        return places & FITTING_MINIROWS[(int) occupiedMinirows(places) & NINE_BITS];
    }

    /** The same for both upper bands at once. */
    static long fitRowsOfTwo(long places) {
        long occupied = occupiedMinirows(places);
        return places & (FITTING_MINIROWS[(int) occupied & NINE_BITS]
                | FITTING_MINIROWS[(int) (occupied >>> 32) & NINE_BITS] << 32);
    }

    /** The low nine bits of each band say which of its minirows have a place. The rest mean nothing. */
    private static long occupiedMinirows(long places) {
        // The product adds copies shifted by 0, 8 and 16. A band's bits 16 to 24 get one bit each, and no carry.
        return ((places | places >>> 1 | places >>> 2) & MINIROW_STARTS) * 0x10101 >>> 16;
    }

    /** The low nine bits of each band say which of its columns have a place. The rest mean nothing. */
    static long columnsOf(long places) {
        return places | places >>> 9 | places >>> 18;
    }

    /**
     * The cells that a band may keep, given the columns of the other two. A digit can take a column of a box only if
     * the boxes above and below can take the remaining two, one way round or the other.
     */
    static long fitColumns(int columns, int otherColumns) {
        return NEXT_COLUMNS[columns & NINE_BITS] & PREVIOUS_COLUMNS[otherColumns & NINE_BITS]
                | PREVIOUS_COLUMNS[columns & NINE_BITS] & NEXT_COLUMNS[otherColumns & NINE_BITS];
    }

    /** The places that are alone in their row, in one band or two. Every row of those bands must have a place. */
    static long aloneInRow(long places) {
        // Subtracting one from a row and masking drops its lowest place.
        long others = places & places - FIRST_COLUMN;
        // Adding 255 to a row's low eight bits carries into the ninth exactly when one of them is set.
        long crowded = ((others & OTHER_COLUMNS) + OTHER_COLUMNS | others) & LAST_COLUMN;
        // 512 less 1 spreads each such flag over its row.
        return places & ~((crowded << 1) - (crowded >>> 8));
    }

    private static long[] table(IntUnaryOperator ofNineBits) {
        return IntStream.rangeClosed(0, NINE_BITS).map(ofNineBits).asLongStream().toArray();
    }

    /** Bit {@code 3 * box + row} of the argument says whether that minirow has a place. */
    private static int fitting(int occupied) {
        int cells = 0;
        for (int first = 0; first < 3; first++) {
            for (int step = 1; step <= 2; step++) {
                int choice = 0;
                int choiceCells = 0;
                for (int box = 0; box < 3; box++) {
                    int row = (first + box * step) % 3;
                    choice |= 1 << 3 * box + row;
                    choiceCells |= 0b111 << 9 * row + 3 * box;
                }
                cells |= (occupied & choice) == choice ? choiceCells : 0;
            }
        }
        return cells;
    }

    /** The cells of the columns that come after these, going round within each box. */
    private static int turned(int columns) {
        return ((columns & 0b011011011) << 1 | (columns & 0b100100100) >>> 2) * ROW_STARTS;
    }

    private static long[] peers(int half) {
        long[] peers = new long[SLOTS];
        for (int cell = 0; cell < 81; cell++) {
            for (int other = 0; other < 81; other++) {
                boolean sameBox = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
                boolean sameUnit = cell / 9 == other / 9 || cell % 9 == other % 9 || sameBox;
                if (sameUnit && cell != other && slotOf(other) / Long.SIZE == half) {
                    peers[slotOf(cell)] |= 1L << slotOf(other);
                }
            }
        }
        return peers;
    }
}
