package sudoku.runtime.child;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Java gives {@code Set.of} and {@code Map.of} another order in each JVM. These views go by hash codes instead. */
public final class SteadyOrder {
    private SteadyOrder() {
    }

    /** A view of the set. */
    public static <T> Set<T> of(Set<T> set) {
        return new SortedView<>(set, new ByHashCode<>());
    }

    /** A view of the map. */
    public static <K, V> Map<K, V> of(Map<K, V> map) {
        return new AbstractMap<>() {
            @Override
            public Set<Map.Entry<K, V>> entrySet() {
                return new SortedView<>(map.entrySet(), new ByHashCodeOfKey<>());
            }

            @Override
            public V get(Object key) {
                return map.get(key);
            }

            @Override
            public boolean containsKey(Object key) {
                return map.containsKey(key);
            }
        };
    }

    private static final class ByHashCode<T> implements Comparator<T> {
        @Override
        public int compare(T one, T other) {
            return Integer.compare(one.hashCode(), other.hashCode());
        }
    }

    private static final class ByHashCodeOfKey<K, V> implements Comparator<Map.Entry<K, V>> {
        @Override
        public int compare(Map.Entry<K, V> one, Map.Entry<K, V> other) {
            return Integer.compare(one.getKey().hashCode(), other.getKey().hashCode());
        }
    }

    /** Most sets are only asked what they contain, so this one is not sorted until it is first gone through. */
    private static final class SortedView<T> extends AbstractSet<T> {
        private final Set<T> set;
        private final Comparator<T> order;
        private volatile List<T> sorted;

        SortedView(Set<T> set, Comparator<T> order) {
            this.set = set;
            this.order = order;
        }

        @Override
        public Iterator<T> iterator() {
            if (sorted == null) {
                List<T> elements = new ArrayList<>(set);
                elements.sort(order);
                sorted = Collections.unmodifiableList(elements);
            }
            return sorted.iterator();
        }

        @Override
        public boolean contains(Object element) {
            return set.contains(element);
        }

        @Override
        public int size() {
            return set.size();
        }
    }
}
