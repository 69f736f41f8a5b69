import static org.junit.jupiter.api.Assertions.fail;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Unit;

/**
 * A unit's domains are written as in the hand-out: "12 . 3G" gives its first cell 1 and 2, and its third 3 and 16.
 * The dot is a settled cell, and so are all the cells that are left out.
 */
class PropagatorTest {
    private static final Unit ROW = Board.empty(9).row(1);
    private static final String SYMBOLS = "123456789ABCDEFG";

    @Test
    void aDomainIsWhatNoPeerHolds() {
        Board board = Board.parse("...3 .4.. .... 1...");
        assertDomain(board, new Cell(1, 1), DigitSet.of(2), "Cross out the digits of its row, column and box.");
        assertDomain(board, new Cell(3, 3), DigitSet.upTo(4), "None of its peers holds a digit.");
        assertDomain(Board.empty(16), new Cell(16, 16), DigitSet.upTo(16), "Digits run up to the size, not to 9.");
    }

    @Test
    void placedDigitsCountAsGivensDo() {
        Board board = Board.empty(4);
        board.place(new Cell(1, 4), 3);
        assertDomain(board, new Cell(1, 1), DigitSet.of(1, 2, 4), "The placed 3 counts as a given does.");
    }

    @Test
    void aHiddenPairLosesItsOtherCandidates() {
        assertNarrows(ROW, "1234 34 1256 45 56 36", "12 34 12 45 56 36", "1 and 2 are a hidden pair.");
        assertNarrows(ROW, ". 13 . 389 . 12 . 23 189", ". 13 . 89 . 12 . 23 89", "8 and 9 are a hidden pair.");
    }

    @Test
    void onlyDigitsWithTheSameTwoPlacesAreAPair() {
        assertNarrows(ROW, "123 124 35 34 45", "12 12 35 34 45", "1 and 2 are a hidden pair.");
        assertNoChange(ROW, "123 14 25 34 45", "1 and 2 share only one place, so they are no pair.");
        assertNoChange(ROW, "123 124 25 34 45", "2 has a third place, so 1 and 2 are no pair.");
        assertNoChange(ROW, "123 124 15 34 45", "1 has a third place, so 1 and 2 are no pair.");
        assertNoChange(ROW, "123 124 125 34 45", "Two digits that share three places are no pair.");
    }

    @Test
    void aPairThatIsNarrowAlreadyIsNoChange() {
        assertNoChange(ROW, "12 34 12 45 35", "A pair that is narrow already is no change.");
        assertNarrows(ROW, "123 34 12 45 35", "12 34 12 45 35", "Narrowing just one cell of a pair is a change.");
        assertNarrows(ROW, "12 34 123 45 35", "12 34 12 45 35", "Narrowing just one cell of a pair is a change.");
    }

    @Test
    void bothPairsOfAUnitAreNarrowed() {
        for (String before : List.of("125 346 127 345", "125 34 127 34", "12 346 12 345")) {
            assertNarrows(ROW, before + " 56 67 57", "12 34 12 34 56 67 57",
                    "This unit has two pairs. Narrow both, and return true if either changes.");
        }
    }

    @Test
    void cellsOutsideTheUnitDoNotCount() {
        Board board = Board.empty(9);
        for (Unit unit : board.unitsOf(new Cell(1, 1))) {
            assertIgnores(new Cell(9, 9), unit, "123 124 35 34 45", "12 12 35 34 45");
        }
    }

    @Test
    void pairsAreFoundOnALargeBoard() {
        assertNarrows(Board.empty(16).row(1), "13 . . . . . . . . . . 12 23 . 1FG 2FG",
                "13 . . . . . . . . . . 12 23 . FG FG",
                "15 and 16 (F and G) are a hidden pair. Digits and cells run up to the size, not to 9.");
    }

    @Test
    void solveReturnsWhenItIsStuck() {
        assertSolveLeaves("..34 3.12 ..43 432.", "..34 3412 ..43 4321");
    }

    @Test
    void solveKeepsItsDomainsFromPassToPass() {
        assertSolvesByPairs(
                "1.89..2.5 ....189.. .975.2681 .2.8.9..3 9..72.8.. 87....529 ..9...3.8 .86193.5. 5...84.9.");
    }

    @Test
    void solveUsesEveryDigitOfALargeBoard() {
        assertSolvesLarge("""
                DF1G2475E9CB683A 6C94.GE18.3.D..F A3E76D.81.F....4 5B28F93..D..1GE.
                825.3AF.G1.D7..E .A6D4E527893F.G1 9E417.G6AF2C53.D 3G7F.C1DB5E....2
                29A.D783.4B..16. ...3.F...E1.24D. .4.651.E23.....B 15...624..78.9F3
                GD.9..4.3751A.26 ...2.5A..6....19 E1B5.36...A24D78 46.A12D79B8..5CG
                """);
    }

    /** Checks one cell's domain, that the map has just the empty cells, and that the board stays as it was. */
    static void assertDomain(Board board, Cell cell, DigitSet expected, String why) {
        String before = board.toLine();
        List<Cell> empty = board.emptyCells();
        String picture = board.size() <= 9 ? "\n" + board : "";
        Map<Cell, DigitSet> domains = Propagator.domains(board);
        if (!board.toLine().equals(before)) {
            fail("domains must leave the board unchanged, but wrote on this one." + picture);
        }
        if (!expected.equals(domains.get(cell))) {
            fail("The domain of " + cell + " should be " + expected + ", but is " + domains.get(cell) + ". " + why
                    + picture);
        }
        if (domains.size() != empty.size() || !domains.keySet().containsAll(empty)) {
            fail("The map should have the " + empty.size() + " empty cells and no others." + picture);
        }
    }

    static void assertNoChange(Unit unit, String domains, String why) {
        assertNarrows(unit, domains, domains, why);
    }

    static void assertNarrows(Unit unit, String before, String after, String why) {
        assertNarrows(domainsIn(unit, before), unit, domainsIn(unit, after), why);
    }

    /** The same, with one more cell in the map, which has every digit as a candidate and must keep them. */
    static void assertIgnores(Cell outsider, Unit unit, String before, String after) {
        DigitSet everyDigit = DigitSet.upTo(unit.cells().size());
        Map<Cell, DigitSet> domains = domainsIn(unit, before);
        domains.put(outsider, everyDigit);
        Map<Cell, DigitSet> expected = domainsIn(unit, after);
        expected.put(outsider, everyDigit);
        assertNarrows(domains, unit, expected, "The map also has " + outsider + ", with every digit. Cells outside "
                + unit + " do not count, and must not change.");
    }

    private static void assertNarrows(Map<Cell, DigitSet> domains, Unit unit, Map<Cell, DigitSet> expected,
            String why) {
        Map<Cell, DigitSet> before = new HashMap<>(domains);
        boolean shouldChange = !before.equals(expected);
        boolean changed = Propagator.narrowHiddenPairs(domains, unit);
        if (changed != shouldChange || !domains.equals(expected)) {
            fail(why + "\nnarrowHiddenPairs in " + unit + ":"
                    + "\nbefore    " + written(before, unit)
                    + "\nexpected  " + written(expected, unit) + "returning " + shouldChange
                    + "\nyours     " + written(domains, unit) + "returning " + changed);
        }
    }

    /** For a board with two solutions, whose last four cells only a guess could fill. */
    static void assertSolveLeaves(String givens, String expected) {
        // Without this, a narrowHiddenPairs that always says true would keep the test running for ever.
        assertNoChange(ROW, "12 12", "A pair that is narrow already is no change, or solve would never stop.");
        Board board = Board.parse(givens);
        new Propagator().solve(board);
        if (!board.toLine().equals(Board.parse(expected).toLine())) {
            fail("solve should place the singles, and leave the four cells that only a guess could fill."
                    + "\nGiven:\n" + Board.parse(givens) + "\nYours:\n" + board);
        }
    }

    /** Turning the puzzle changes the order in which its pairs show, so no order of units is the lucky one. */
    static void assertSolvesByPairs(String givens) {
        Board puzzle = Board.parse(givens);
        for (int turns = 0; turns < 4; turns++) {
            Board board = puzzle.copy();
            new Propagator().solve(board);
            if (!board.isSolved()) {
                fail("Singles and hidden pairs finish this puzzle, but some pairs show only once others are narrowed."
                        + " Keep your domains from pass to pass, narrow every unit, and go on while that changes"
                        + " anything.\nYour solve left:\n" + board);
            }
            puzzle = turned(puzzle);
        }
    }

    /** For a 16×16 puzzle whose hidden pairs are of digits above 9. */
    static void assertSolvesLarge(String givens) {
        Board board = Board.parse(givens);
        new Propagator().solve(board);
        if (!board.isSolved()) {
            fail("Singles and hidden pairs finish this test's 16×16 puzzle, but your solve does not. If it finishes"
                    + " the 9×9 ones, look for a 9 in your code. Digits and cells run up to the size, not to 9.");
        }
    }

    /** The same puzzle after a quarter turn. */
    private static Board turned(Board board) {
        int[][] digits = new int[board.size()][board.size()];
        for (Cell cell : board.cells()) {
            digits[cell.column() - 1][board.size() - cell.row()] = board.digitAt(cell);
        }
        return Board.of(digits);
    }

    private static Map<Cell, DigitSet> domainsIn(Unit unit, String text) {
        Map<Cell, DigitSet> domains = new HashMap<>();
        String[] words = text.split(" ");
        for (int i = 0; i < words.length; i++) {
            if (!words[i].equals(".")) {
                int[] digits = words[i].chars().map(symbol -> SYMBOLS.indexOf(symbol) + 1).toArray();
                domains.put(unit.cells().get(i), DigitSet.of(digits));
            }
        }
        return domains;
    }

    private static String written(Map<Cell, DigitSet> domains, Unit unit) {
        StringBuilder line = new StringBuilder();
        for (Cell cell : unit) {
            line.append(String.format("%-4s ", domains.get(cell) == null ? "." : written(domains.get(cell))));
        }
        return line.toString();
    }

    private static String written(DigitSet digits) {
        StringBuilder word = new StringBuilder();
        for (int digit : digits) {
            word.append(SYMBOLS.charAt(digit - 1));
        }
        return digits.isEmpty() ? "none" : word.toString();
    }
}
