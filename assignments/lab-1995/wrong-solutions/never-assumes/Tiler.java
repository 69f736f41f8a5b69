import java.util.BitSet;
import java.util.List;

/** Deduces, and stops when it is stuck. */
final class Tiler {
    private Tiler() {
    }

    // check shows: Leaves cells out
    static List<BitSet> solve(List<List<BitSet>> domains, int cells) {
        Deduction.propagate(domains, cells);
        return domains.stream().filter(domain -> domain.size() == 1).map(domain -> domain.get(0)).toList();
    }
}
