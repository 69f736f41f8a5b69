import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** An undirected graph, whose vertices count from 0. */
final class Graph {
    private final List<BitSet> joined;
    /** The same as arrays, which are quicker to go through. */
    private final int[][] neighbours;

    private Graph(List<BitSet> joined) {
        this.joined = joined;
        neighbours = new int[joined.size()][];
        for (int vertex = 0; vertex < neighbours.length; vertex++) {
            // Some published files join a vertex to itself, which no colouring could obey.
            joined.get(vertex).clear(vertex);
            neighbours[vertex] = joined.get(vertex).stream().toArray();
        }
    }

    /** Reads the DIMACS form. Many files list each edge twice, so the neighbours are gathered in sets. */
    static Graph read(BufferedReader input) throws IOException {
        List<BitSet> joined = new ArrayList<>();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.strip().split("\\s+");
            if (words[0].equals("p")) {
                for (int left = Integer.parseInt(words[2]); left > 0; left--) {
                    joined.add(new BitSet());
                }
            } else if (words[0].equals("e")) {
                int one = Integer.parseInt(words[1]) - 1;
                int other = Integer.parseInt(words[2]) - 1;
                joined.get(one).set(other);
                joined.get(other).set(one);
            }
        }
        return new Graph(joined);
    }

    int size() {
        return neighbours.length;
    }

    int[] neighboursOf(int vertex) {
        return neighbours[vertex];
    }

    /** The size of a large clique, each of whose vertices needs a colour of its own. It grows one from each vertex. */
    int cliqueSize() {
        int largest = 1;
        for (BitSet neighboursOfTheFirst : joined) {
            BitSet joinedToAll = (BitSet) neighboursOfTheFirst.clone();
            int members = 1;
            while (!joinedToAll.isEmpty()) {
                joinedToAll.and(joined.get(joinedToAll.nextSetBit(0)));
                members++;
            }
            largest = Math.max(largest, members);
        }
        return largest;
    }
}
