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

    /** Those of the values that pass the test. */
    public Domain<V> keeping(Predicate<? super V> test) {
        // Mostly all pass, so nothing is copied until one fails.
        V[] kept = values;
        int count = 0;
        for (V value : values) {
            if (!test.test(value)) {
                kept = kept == values ? Arrays.copyOf(values, values.length - 1) : kept;
            } else if (kept == values) {
                count++;
            } else {
                kept[count++] = value;
            }
        }
        return kept == values ? this : new Domain<>(count == kept.length ? kept : Arrays.copyOf(kept, count));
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
