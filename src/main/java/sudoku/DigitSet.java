package sudoku;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * A set of digits from 1 to 25, such as a cell's candidates. It prints as {@code {1,4}}, and a for-each loop visits
 * its digits in rising order.
 *
 * <p>Like a {@code String}, a set never changes: {@code set.without(4)} returns a new set. Each operation takes
 * constant time.
 */
public final class DigitSet implements Iterable<Integer> {
    private static final int LARGEST_DIGIT = 25;

    /** Bit d is on when digit d is in the set. */
    private final int bits;

    private DigitSet(int bits) {
        this.bits = bits;
    }

    /** The set of these digits. {@code DigitSet.of()} is the empty set. */
    public static DigitSet of(int... digits) {
        int bits = 0;
        for (int digit : digits) {
            bits |= bit(digit);
        }
        return new DigitSet(bits);
    }

    /** The digits from 1 to {@code last}. */
    public static DigitSet upTo(int last) {
        return new DigitSet(2 * bit(last) - bit(1));
    }

    /** Whether the digit is in the set. The 0 of an empty cell never is. */
    public boolean contains(int digit) {
        return digit >= 1 && digit <= LARGEST_DIGIT && (bits & bit(digit)) != 0;
    }

    /** How many digits the set holds. */
    public int size() {
        return Integer.bitCount(bits);
    }

    /** Whether the set holds no digit. */
    public boolean isEmpty() {
        return bits == 0;
    }

    /**
     * The one digit of a set of one.
     *
     * @throws IllegalStateException if the set holds none, or several
     */
    public int only() {
        if (size() != 1) {
            throw new IllegalStateException("only() needs a set of exactly one digit, but this is " + this + ".");
        }
        return iterator().next();
    }

    /** This set, and the digit too. */
    public DigitSet with(int digit) {
        return new DigitSet(bits | bit(digit));
    }

    /** This set, less the digit. */
    public DigitSet without(int digit) {
        return contains(digit) ? new DigitSet(bits & ~bit(digit)) : this;
    }

    /** The digits that are in either set. */
    public DigitSet union(DigitSet other) {
        return new DigitSet(bits | other.bits);
    }

    /** The digits that are in both sets. */
    public DigitSet intersect(DigitSet other) {
        return new DigitSet(bits & other.bits);
    }

    /** The digits of this set that are not in the other. */
    public DigitSet minus(DigitSet other) {
        return new DigitSet(bits & ~other.bits);
    }

    @Override
    public Iterator<Integer> iterator() {
        return new Iterator<>() {
            private int left = bits;

            @Override
            public boolean hasNext() {
                return left != 0;
            }

            @Override
            public Integer next() {
                if (!hasNext()) {
                    throw new NoSuchElementException("The set has no more digits.");
                }
                int smallest = Integer.numberOfTrailingZeros(left);
                left &= ~bit(smallest);
                return smallest;
            }
        };
    }

    /** The digits, from the smallest. */
    public IntStream stream() {
        return IntStream.range(1, Integer.SIZE).filter(this::contains);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DigitSet set && set.bits == bits;
    }

    @Override
    public int hashCode() {
        return bits;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(",", "{", "}");
        for (int digit : this) {
            text.add(Integer.toString(digit));
        }
        return text.toString();
    }

    private static int bit(int digit) {
        if (digit < 1 || digit > LARGEST_DIGIT) {
            throw new IllegalArgumentException("A digit lies between 1 and " + LARGEST_DIGIT + "; " + digit
                    + (digit == 0 ? " stands for an empty cell." : " does not."));
        }
        return 1 << digit;
    }
}
