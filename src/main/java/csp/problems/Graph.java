package csp.problems;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;

/**
 * Vertices, which are numbered from 1, and edges between them.
 *
 * @param edges an edge that is listed more than once, either way round, is kept once
 */
public record Graph(int vertices, List<Edge> edges) {
    /** Joins two different vertices. The lower one is kept as the first. */
    public record Edge(int first, int second) {
        /** Takes the vertices in either order. */
        public Edge {
            if (first == second) {
                throw new IllegalArgumentException("An edge cannot join vertex " + first + " to itself.");
            }
            int lower = Math.min(first, second);
            second = Math.max(first, second);
            first = lower;
        }

        @Override
        public String toString() {
            return first + "-" + second;
        }
    }

    /** Checks that each edge joins two of the vertices. */
    public Graph {
        if (vertices < 0) {
            throw new IllegalArgumentException("A graph cannot have " + vertices + " vertices.");
        }
        edges = List.copyOf(new LinkedHashSet<>(edges));
        for (Edge edge : edges) {
            if (edge.first() < 1 || edge.second() > vertices) {
                throw new IllegalArgumentException("The edge " + edge + " leaves the graph, whose vertices are 1 to "
                        + vertices + ".");
            }
        }
    }

    /** A graph in which each pair of vertices is joined with this probability. The same seed gives the same graph. */
    public static Graph random(int vertices, double density, long seed) {
        if (!(density >= 0 && density <= 1)) {
            throw new IllegalArgumentException("A density is from 0 to 1, and not " + density + ".");
        }
        Random random = RandomProblems.seeded(seed);
        List<Edge> edges = new ArrayList<>();
        for (int first = 1; first <= vertices; first++) {
            for (int second = first + 1; second <= vertices; second++) {
                if (random.nextDouble() < density) {
                    edges.add(new Edge(first, second));
                }
            }
        }
        return new Graph(vertices, edges);
    }

    /**
     * Reads the DIMACS form: a line such as {@code p edge 3 2} or {@code p col 3 2} with the numbers of vertices and
     * edges, and then a line such as {@code e 1 3} for each edge. Blank lines, and comments that start with {@code c},
     * are skipped. The number of edges is not checked, since files differ on whether an edge counts once or twice.
     */
    public static Graph parse(String dimacs) {
        List<String> lines = dimacs.lines().map(String::strip).toList();
        int vertices = -1;
        List<Edge> edges = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            String[] words = line.split("\\s+");
            if (vertices < 0 && line.matches("p\\s+(edges?|col)(\\s+\\d{1,9}){2}")) {
                vertices = Integer.parseInt(words[2]);
            } else if (vertices >= 0 && line.matches("e(\\s+\\d{1,9}){2}")) {
                edges.add(new Edge(Integer.parseInt(words[1]), Integer.parseInt(words[2])));
            } else if (!line.isEmpty() && !line.startsWith("c")) {
                String expected = vertices < 0 ? "p edge VERTICES EDGES" : "e VERTEX VERTEX";
                throw new IllegalArgumentException("Line " + (index + 1) + " should be \"" + expected + "\", and is \""
                        + line + "\".");
            }
        }
        if (vertices < 0) {
            throw new IllegalArgumentException("The graph has no line \"p edge VERTICES EDGES\".");
        }
        return new Graph(vertices, edges);
    }

    @Override
    public String toString() {
        return "vertices 1 to " + vertices + " with the edges " + edges;
    }
}
