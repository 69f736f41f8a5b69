package csp;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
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
    private final ArrayList<V> values;

    private Domain(ArrayList<V> values) {
        this.values = values;
    }

    /** These values, each once. */
    public static <V> Domain<V> of(Collection<? extends V> values) {
        if (values.stream().anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("A domain cannot hold null, as " + values + " does.");
        }
        return new Domain<>(new ArrayList<>(new LinkedHashSet<>(values)));
    }

    /** The whole numbers from {@code first} to {@code last}, both included. */
    public static Domain<Integer> range(int first, int last) {
        return of(IntStream.rangeClosed(first, last).boxed().toList());
    }

    static <V> Domain<V> just(V value) {
        return new Domain<>(new ArrayList<>(List.of(value)));
    }

    @Override
    public V get(int index) {
        return values.get(index);
    }

    @Override
    public int size() {
        return values.size();
    }

    /** Those of the values that pass the test. */
    public Domain<V> keeping(Predicate<? super V> test) {
        ArrayList<V> kept = new ArrayList<>(size());
        for (V value : values) {
            if (test.test(value)) {
                kept.add(value);
            }
        }
        return kept.size() == size() ? this : new Domain<>(kept);
    }

    @Override
    public String toString() {
        return stream().map(String::valueOf).collect(Collectors.joining(", ", "{", "}"));
    }
}
