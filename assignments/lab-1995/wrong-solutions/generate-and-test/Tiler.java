import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Chooses a rectangle for every number, and only then tests whether they cover the grid. */
final class Tiler {
    private Tiler() {
    }

    // check shows: Is too slow
    static List<BitSet> solve(List<List<BitSet>> domains, int cells) {
        List<BitSet> chosen = new ArrayList<>();
        generate(domains, chosen, cells);
        return chosen;
    }

    private static boolean generate(List<List<BitSet>> domains, List<BitSet> chosen, int cells) {
        if (chosen.size() == domains.size()) {
            BitSet covered = new BitSet();
            chosen.forEach(covered::or);
            return covered.cardinality() == cells;
        }
        for (BitSet rectangle : domains.get(chosen.size())) {
            chosen.add(rectangle);
            if (generate(domains, chosen, cells)) {
                return true;
            }
            chosen.remove(chosen.size() - 1);
        }
        return false;
    }
}
