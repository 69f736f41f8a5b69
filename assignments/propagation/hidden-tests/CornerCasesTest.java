import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;

/** The visible tests' corner cases on other data, so that code fitted to those tests does not pass these. */
class CornerCasesTest {
    private static final Unit BOX = Board.empty(9).box(5);

    @Test
    void domainsFollowGivensAndPlacedDigits() {
        Board small = Board.parse("2... .... ..1. 3...");
        PropagatorTest.assertDomain(small, new Cell(4, 4), DigitSet.of(2, 4), "A given counts.");
        Board large = Board.empty(16);
        large.place(new Cell(4, 4), 16);
        PropagatorTest.assertDomain(large, new Cell(1, 1), DigitSet.upTo(15), "A placed digit counts.");
    }

    @Test
    void onlyDigitsWithTheSameTwoPlacesAreAPair() {
        PropagatorTest.assertNarrows(BOX, ". 26 . 247 69 479 29", ". 26 . 47 69 47 29", "4 and 7 are a pair.");
        for (String domains : List.of("26 247 69 479 249", "26 247 679 479 29", "269 2478 4678 479 89")) {
            PropagatorTest.assertNoChange(BOX, domains, "4 or 7 has a third place.");
        }
    }

    @Test
    void aPairThatIsNarrowAlreadyIsNoChange() {
        PropagatorTest.assertNoChange(BOX, "67 12 78 68 12", "1 and 2 are narrow.");
        PropagatorTest.assertNarrows(BOX, "67 12 78 68 128", "67 12 78 68 12", "One cell is not narrow.");
    }

    @Test
    void bothPairsOfAUnitAreNarrowed() {
        for (String before : List.of("138 469 238 149", "38 469 38 249", "138 49 368 49")) {
            PropagatorTest.assertNarrows(BOX, "12 26 16 " + before, "12 26 16 38 49 38 49", "There are two pairs.");
        }
    }

    @Test
    void cellsOutsideTheUnitDoNotCount() {
        PropagatorTest.assertIgnores(new Cell(4, 1), BOX, "23 256 34 456 24", "23 56 34 56 24");
    }

    @Test
    void pairsAreFoundOnALargeBoard() {
        PropagatorTest.assertNarrows(Board.empty(16).box(7), ". 4AD . . . . . . . 45 5B 4B ABD",
                ". AD . . . . . . . 45 5B 4B AD", "10 and 13 are a pair.");
    }

    @Test
    void solveReturnsWhenItIsStuck() {
        PropagatorTest.assertSolveLeaves(".321 21.. 12.. 34.2", "4321 21.. 12.. 3412");
    }

    @Test
    void solveKeepsItsDomainsFromPassToPass() {
        PropagatorTest.assertSolvesByPairs(
                ".6....5.8 84.6.53.2 ..57.8.6. ..6...125 51....8.6 .8.1567.3 47356.28. .5....637 62..37.5.");
    }

    @Test
    void solveUsesEveryDigitOfALargeBoard() {
        PropagatorTest.assertSolvesLarge("""
                .1A59B678.23...4 C67D34F1B.E.82.G .82.EA5D1.C4F736 3...C28G....51B.
                1A98GC4.F.3..562 2.4E6F13..GB7... 65.3792.4A81..F. .G..8DA5.26C34.1
                .2.G5179.3F..C4D ..3.46GF7.1EA925 ..1.A3D2..59.... A956B8EC..421F73
                976215B8...F4... 538AFE96247GDB1C .E..2G34.1B.9687 4BG1D7CA..9.2.5F
                """);
    }
}
