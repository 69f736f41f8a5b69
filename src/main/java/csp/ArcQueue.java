package csp;

import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Queue;
import java.util.Set;

/** First in, first out. An arc that is waiting already is not added again. */
final class ArcQueue<V> extends AbstractQueue<Arc<V>> {
    private final Queue<Arc<V>> order = new ArrayDeque<>();
    private final Set<Arc<V>> waiting = new HashSet<>();
    private final State<V> state;
    private final Listener<V> listener;

    ArcQueue(State<V> state, Listener<V> listener) {
        this.state = state;
        this.listener = listener;
    }

    @Override
    public boolean offer(Arc<V> arc) {
        if (waiting.add(arc)) {
            order.add(arc);
        }
        return true;
    }

    @Override
    public Arc<V> poll() {
        Arc<V> arc = order.poll();
        if (waiting.remove(arc)) {
            listener.tookArc(state, arc, this);
        }
        return arc;
    }

    @Override
    public Arc<V> peek() {
        return order.peek();
    }

    @Override
    public Iterator<Arc<V>> iterator() {
        return Collections.unmodifiableCollection(order).iterator();
    }

    @Override
    public int size() {
        return order.size();
    }
}
