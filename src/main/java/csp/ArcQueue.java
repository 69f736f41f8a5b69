package csp;

import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Iterator;
import java.util.Queue;

/** First in, first out. An arc that is waiting already is not added again. */
final class ArcQueue<V> extends AbstractQueue<Arc<V>> {
    private final Queue<Arc<V>> order = new ArrayDeque<>();
    /** By the index of an arc. */
    private final boolean[] waiting;
    private final State<V> state;
    private final Listener<V> listener;

    ArcQueue(State<V> state, Listener<V> listener) {
        this.state = state;
        this.listener = listener;
        waiting = new boolean[state.problem().arcs().size()];
    }

    @Override
    public boolean offer(Arc<V> arc) {
        int index = arc.indexIn(state.problem());
        if (!waiting[index]) {
            waiting[index] = true;
            order.add(arc);
        }
        return true;
    }

    @Override
    public Arc<V> poll() {
        Arc<V> arc = order.poll();
        if (arc != null) {
            waiting[arc.indexIn(state.problem())] = false;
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
