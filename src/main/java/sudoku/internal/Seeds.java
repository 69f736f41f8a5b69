package sudoku.internal;

import java.util.Random;

/** Chance that is the same on every machine. */
public final class Seeds {
    private Seeds() {
    }

    /** A source of chance for one of many things made from a seed. Neighbouring seeds and numbers share nothing. */
    public static Random randomFor(long seed, long number) {
        return new Random(scrambled(scrambled(seed) + number));
    }

    // Random's first outputs are alike for seeds that are alike. These are the mixing steps of SplitMix64.
    private static long scrambled(long value) {
        long bits = value + 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }
}
