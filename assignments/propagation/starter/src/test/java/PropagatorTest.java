import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;

class PropagatorTest {
    static final Unit ROW = Board.empty(9).row(1);

    @Test
    void aDomainIsWhatNoPeerHolds() {
        Map<Cell, DigitSet> domains = Propagator.domains(Board.parse("...3 .4.. .... 1..."));
        assertEquals(DigitSet.of(2), domains.get(new Cell(1, 1)), "the domain of r1c1");
        assertEquals(13, domains.size(), "the number of domains");
    }

    @Test
    void aHiddenPairLosesItsOtherCandidates() {
        Map<Cell, DigitSet> domains = domainsIn(ROW, "1234", "345", "1256", "3456", "456", "36");
        assertTrue(Propagator.narrowHiddenPairs(domains, ROW), "1 and 2 can go only in r1c1 and r1c3");
        assertEquals(domainsIn(ROW, "12", "345", "12", "3456", "456", "36"), domains);
    }

    @Test
    void twoDigitsInDifferentCellsAreNoPair() {
        Map<Cell, DigitSet> domains = domainsIn(ROW, "1234", "1345", "2345", "345", "345");
        assertFalse(Propagator.narrowHiddenPairs(domains, ROW), "1 and 2 share only one of their cells");
    }

    /** Gives the unit's first cells these candidates. Its other cells count as settled. */
    static Map<Cell, DigitSet> domainsIn(Unit unit, String... candidates) {
        Map<Cell, DigitSet> domains = new HashMap<>();
        for (int i = 0; i < candidates.length; i++) {
            domains.put(unit.cells().get(i), DigitSet.of(candidates[i].chars().map(digit -> digit - '0').toArray()));
        }
        return domains;
    }
}
