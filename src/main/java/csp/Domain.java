package csp;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The values that a variable may still take, in the order in which they were given. A domain is a list that never
 * changes, so a loop over it may strike values out of the {@link State} as it goes.
 *
 * @param <V> the type of the values
 */
public final class Domain<V> extends AbstractList<V> implements RandomAccess {
    private static final int LONGEST_RANGE = 1_000_000;

    private final V[] values;

    private Domain(V[] values) {
        this.values = values;
    }

    /** These values, each once. */
    public static <V> Domain<V> of(Collection<? extends V> values) {
        if (values.stream().anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("A domain cannot hold null, as " + values + " does.");
        }
        return new Domain<>(cast(new LinkedHashSet<>(values).toArray()));
    }

    /** The whole numbers from {@code first} to {@code last}, both included. */
    public static Domain<Integer> range(int first, int last) {
        if ((long) last - first >= LONGEST_RANGE) {
            throw new IllegalArgumentException("A range has at most a million values, and " + first + " to " + last
                    + " has more.");
        }
        return of(IntStream.rangeClosed(first, last).boxed().toList());
    }

    static <V> Domain<V> just(V value) {
        return new Domain<>(cast(new Object[] {value}));
    }

    @Override
    public V get(int index) {
        return values[index];
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public boolean contains(Object value) {
        return Arrays.asList(values).contains(value);
    }

    /** Those of the values that pass the test. */
    public Domain<V> keeping(Predicate<? super V> test) {
        // Mostly all pass, so nothing is copied until one fails.
        int passed = 0;
        while (passed < values.length && test.test(values[passed])) {
            passed++;
        }
        if (passed == values.length) {
            return this;
        }
        V[] kept = Arrays.copyOf(values, values.length - 1);
        for (int index = passed + 1; index < values.length; index++) {
            if (test.test(values[index])) {
                kept[passed++] = values[index];
            }
        }
        return new Domain<>(passed == kept.length ? kept : Arrays.copyOf(kept, passed));
    }

    @Override
    public String toString() {
        return stream().map(String::valueOf).collect(Collectors.joining(", ", "{", "}"));
    }

    /** Java cannot make an array of V. This one holds nothing else, and never leaves the class. */
    @SuppressWarnings("unchecked")
    private static <V> V[] cast(Object[] values) {
        return (V[]) values;
    }
}
