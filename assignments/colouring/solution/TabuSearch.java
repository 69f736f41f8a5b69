import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Looks for a colouring with a given number of colours. Every vertex always has one, so some edges may clash.
 *
 * <pre>
 * while some edge clashes:
 *     of all the ways to recolour a vertex that is in a clash, take the best that is not tabu
 *     for a while, it is tabu for that vertex to go back to its old colour
 * </pre>
 *
 * <p>The best move may add clashes. That is how the search leaves a dead end, and the tabu keeps it from falling back.
 */
final class TabuSearch {
    private static final int MOST_MOVES = 500_000;
    /** A tabu lasts 0.6 moves for each vertex in a clash, and up to 10 more by chance. */
    private static final double TABU_FOR_A_CLASH = 0.6;
    private static final int TABU_BY_CHANCE = 10;

    private final Graph graph;
    private final int allowed;
    private final Random random;
    private final int[] colours;
    /** For each vertex and colour, how many neighbours have that colour. So judging a move takes no loop. */
    private final int[][] around;
    /** For each vertex and colour, the time from which the vertex may take that colour again. */
    private final int[][] tabuUntil;
    /** The vertices that have the colour of a neighbour. */
    private final BitSet clashing = new BitSet();

    private record Move(int vertex, int colour) { }

    /** Starts from a colouring. A vertex whose colour is no longer allowed gets another at random. */
    TabuSearch(Graph graph, int[] start, int allowed, Random random) {
        this.graph = graph;
        this.allowed = allowed;
        this.random = random;
        colours = new int[graph.size()];
        around = new int[graph.size()][allowed];
        tabuUntil = new int[graph.size()][allowed];
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            colours[vertex] = start[vertex] < allowed ? start[vertex] : random.nextInt(allowed);
            for (int neighbour : graph.neighboursOf(vertex)) {
                around[neighbour][colours[vertex]]++;
            }
        }
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            clashing.set(vertex, around[vertex][colours[vertex]] > 0);
        }
    }

    /** A colouring with no clash, or nothing if it gives up. */
    Optional<int[]> run() {
        for (int time = 0; time < MOST_MOVES && !clashing.isEmpty(); time++) {
            List<Move> best = bestMoves(time);
            if (!best.isEmpty()) {
                Move move = best.get(random.nextInt(best.size()));
                // A tabu of fixed length would let the search go round in circles.
                int length = (int) (TABU_FOR_A_CLASH * clashing.cardinality()) + 1 + random.nextInt(TABU_BY_CHANCE);
                tabuUntil[move.vertex()][colours[move.vertex()]] = time + length;
                recolour(move.vertex(), move.colour());
            }
        }
        return clashing.isEmpty() ? Optional.of(colours) : Optional.empty();
    }

    /** Of the moves that are not tabu, all those that leave the fewest clashes. */
    private List<Move> bestMoves(int time) {
        List<Move> best = new ArrayList<>();
        int leastAdded = Integer.MAX_VALUE;
        for (int vertex = clashing.nextSetBit(0); vertex >= 0; vertex = clashing.nextSetBit(vertex + 1)) {
            for (int colour = 0; colour < allowed; colour++) {
                int added = around[vertex][colour] - around[vertex][colours[vertex]];
                if (added <= leastAdded && colour != colours[vertex] && tabuUntil[vertex][colour] <= time) {
                    if (added < leastAdded) {
                        leastAdded = added;
                        best.clear();
                    }
                    best.add(new Move(vertex, colour));
                }
            }
        }
        return best;
    }

    private void recolour(int vertex, int colour) {
        for (int neighbour : graph.neighboursOf(vertex)) {
            around[neighbour][colours[vertex]]--;
            around[neighbour][colour]++;
            clashing.set(neighbour, around[neighbour][colours[neighbour]] > 0);
        }
        colours[vertex] = colour;
        clashing.set(vertex, around[vertex][colour] > 0);
    }
}
