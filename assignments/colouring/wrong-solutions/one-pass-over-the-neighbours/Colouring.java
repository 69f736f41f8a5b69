import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Moves on to the next colour whenever a neighbour has this one, and forgets the neighbours that it has passed. */
public final class Colouring {
    private Colouring() {
    }

    /** Prints one colouring. */
    public static void main(String[] arguments) throws IOException {
        Graph graph = Graph.read(new BufferedReader(new InputStreamReader(System.in)));
        int[] colours = new int[graph.size()];
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            colours[vertex] = 1;
            for (int neighbour : graph.neighboursOf(vertex)) {
                // check shows: Gives two neighbours the same colour
                if (colours[neighbour] == colours[vertex]) {
                    colours[vertex]++;
                }
            }
            System.out.print(colours[vertex] + " ");
        }
        System.out.println();
    }
}
