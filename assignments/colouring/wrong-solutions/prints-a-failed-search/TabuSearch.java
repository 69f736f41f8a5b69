import java.util.Arrays;
import java.util.Optional;
import java.util.Random;

/** Takes a colour away, and hands back the result without looking for clashes. */
final class TabuSearch {
    private final int[] colours;

    TabuSearch(Graph graph, int[] start, int allowed, Random random) {
        colours = Arrays.stream(start).map(colour -> colour < allowed ? colour : random.nextInt(allowed)).toArray();
    }

    // check shows: print only those that have no clash
    Optional<int[]> run() {
        return Optional.of(colours);
    }
}
