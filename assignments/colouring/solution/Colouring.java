import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;

/**
 * Colours a graph by DSATUR, and then has tabu search do with one colour fewer, again and again until it fails, or
 * a clique proves that no fewer will do. Vertices and colours count from 0 here, and from 1 in the input and output.
 */
public final class Colouring {
    private Colouring() {
    }

    /** Reads a graph from standard input, and prints ever better colourings. */
    public static void main(String[] arguments) throws IOException {
        Graph graph = Graph.read(new BufferedReader(new InputStreamReader(System.in)));
        int needed = graph.cliqueSize();
        Random random = new Random(1);
        Optional<int[]> found = Optional.of(Dsatur.colour(graph));
        while (found.isPresent()) {
            int[] best = found.get();
            // The steps may run out during the next search, so this cannot wait until the end.
            print(best);
            int used = Arrays.stream(best).max().orElse(0) + 1;
            if (used <= needed) {
                return;
            }
            found = new TabuSearch(graph, best, used - 1, random).run();
        }
    }

    private static void print(int[] colours) {
        StringJoiner line = new StringJoiner(" ");
        for (int colour : colours) {
            line.add(Integer.toString(colour + 1));
        }
        System.out.println(line);
    }
}
