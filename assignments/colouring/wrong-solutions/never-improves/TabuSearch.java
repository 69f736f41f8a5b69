import java.util.Optional;
import java.util.Random;

/** Gives up at once, so DSATUR's colouring is the answer. */
final class TabuSearch {
    TabuSearch(Graph graph, int[] start, int allowed, Random random) {
    }

    // check shows: (local search)
    Optional<int[]> run() {
        return Optional.empty();
    }
}
