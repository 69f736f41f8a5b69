package sudoku.methods;

import java.util.Set;
import sudoku.Board;
import sudoku.Idea;
import sudoku.Unit;
import sudoku.Uses;

/**
 * The fifth row of the report's table: a {@link BoxScan} that works out candidates only when it is stuck.
 *
 * <p>The report says that this solves Problems 1 and 3, but the method that it describes solves Problem 1 alone. The
 * student's program is lost, so there are two readings: {@link #asDescribed()} and {@link #reconstructed()}.
 */
@Uses({Idea.BOX_SCAN, Idea.PARTIAL_DOMAINS})
public final class PartialDomains extends DeducingMethod {
    private final BoxScan boxScan = new BoxScan();
    private final DeducingMethod whenStuck;

    private PartialDomains(DeducingMethod whenStuck) {
        this.whenStuck = whenStuck;
    }

    /** The description, read literally: when stuck, settle the cells that have one candidate. */
    public static PartialDomains asDescribed() {
        return new PartialDomains(new CellDomains());
    }

    /** A reconstruction that gives the reported result: when stuck, also settle hidden singles in rows. */
    public static PartialDomains reconstructed() {
        return new PartialDomains(new HiddenSingles(Set.of(Unit.Kind.ROW)));
    }

    @Override
    void deduce(Board board, Domains domains, CycleLog log) {
        boxScan.deduce(board, domains, log);
        if (log.isEmpty()) {
            whenStuck.deduce(board, domains, log);
        }
    }
}
