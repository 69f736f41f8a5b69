package sudoku.runtime.child;

import java.util.AbstractMap;
import java.util.AbstractSet;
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
        return inOrder(set, Comparator.comparingInt(Object::hashCode));
    }

    /** A view of the map. */
    public static <K, V> Map<K, V> of(Map<K, V> map) {
        return new AbstractMap<>() {
            @Override
            public Set<Map.Entry<K, V>> entrySet() {
                return inOrder(map.entrySet(), Comparator.comparingInt(entry -> entry.getKey().hashCode()));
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

    private static <T> Set<T> inOrder(Set<T> set, Comparator<T> order) {
        return new AbstractSet<>() {
            private volatile List<T> sorted;

            @Override
            public Iterator<T> iterator() {
                if (sorted == null) {
                    sorted = set.stream().sorted(order).toList();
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
        };
    }
}
