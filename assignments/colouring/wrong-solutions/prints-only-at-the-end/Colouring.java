import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Random;

/** Keeps its best colouring to itself until it has finished searching, and its steps run out first. */
public final class Colouring {
    private Colouring() {
    }

    /** Prints the best of many searches. */
    public static void main(String[] arguments) throws IOException {
        Graph graph = Graph.read(new BufferedReader(new InputStreamReader(System.in)));
        int[] best = Dsatur.colour(graph);
        for (int seed = 0; seed < 100; seed++) {
            int fewer = Arrays.stream(best).max().orElseThrow();
            best = new TabuSearch(graph, best, fewer, new Random(seed)).run().orElse(best);
        }
        // check shows: Runs out of steps before it answers
        Arrays.stream(best).forEach(colour -> System.out.print(colour + 1 + " "));
        System.out.println();
    }
}
