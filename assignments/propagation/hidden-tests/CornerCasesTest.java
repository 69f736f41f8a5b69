import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;

/** One test for each corner case that the hand-out lists. */
class CornerCasesTest {
    private static final Unit BOX = Board.empty(9).box(5);

    @Test
    void domainsFollowPlacedDigitsAndLeaveTheBoardAlone() {
        Board board = Board.empty(16);
        board.place(new Cell(4, 4), 16);
        assertEquals(DigitSet.upTo(15), Propagator.domains(board).get(new Cell(1, 1)));
        assertEquals(1, board.history().count());
    }

    @Test
    void aPairThatIsAlreadyNarrowIsNoChange() {
        assertFalse(Propagator.narrowHiddenPairs(PropagatorTest.domainsIn(BOX, "12", "345", "12", "345", "345"), BOX));
    }

    @Test
    void bothPairsOfAUnitAreNarrowed() {
        Map<Cell, DigitSet> domains = PropagatorTest.domainsIn(BOX, "125", "896", "127", "895", "567", "567", "567");
        assertTrue(Propagator.narrowHiddenPairs(domains, BOX));
        assertEquals(PropagatorTest.domainsIn(BOX, "12", "89", "12", "89", "567", "567", "567"), domains);
    }

    @Test
    void twoDigitsWithThreePlacesAreNoPair() {
        assertFalse(Propagator.narrowHiddenPairs(PropagatorTest.domainsIn(BOX, "1234", "1234", "1234", "34"), BOX));
    }

    @Test
    void cellsOutsideTheUnitDoNotCount() {
        Map<Cell, DigitSet> domains = PropagatorTest.domainsIn(BOX, "123", "124", "34", "34");
        domains.put(new Cell(4, 1), DigitSet.of(1, 2, 3));
        assertTrue(Propagator.narrowHiddenPairs(domains, BOX));
        assertEquals(DigitSet.of(1, 2, 3), domains.get(new Cell(4, 1)));
    }
}
