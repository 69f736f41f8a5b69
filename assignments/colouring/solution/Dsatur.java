import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Brélaz's DSATUR: the vertex whose neighbours have the most different colours goes next, and gets the lowest left. */
final class Dsatur {
    private Dsatur() {
    }

    static int[] colour(Graph graph) {
        int[] colours = new int[graph.size()];
        BitSet[] taken = new BitSet[graph.size()];
        List<Integer> waiting = new ArrayList<>();
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            taken[vertex] = new BitSet();
            waiting.add(vertex);
        }
        Comparator<Integer> bySaturation = Comparator.comparingInt(vertex -> taken[vertex].cardinality());
        Comparator<Integer> byDegree = Comparator.comparingInt(vertex -> graph.neighboursOf(vertex).length);
        while (!waiting.isEmpty()) {
            Integer next = Collections.max(waiting, bySaturation.thenComparing(byDegree));
            waiting.remove(next);
            colours[next] = taken[next].nextClearBit(0);
            for (int neighbour : graph.neighboursOf(next)) {
                taken[neighbour].set(colours[next]);
            }
        }
        return colours;
    }
}
