import static org.junit.jupiter.api.Assertions.fail;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.Clash;

class SearcherTest {
    private static final String FULL = "1234 3412 2143 4321";
    private static final String ONE_SOLUTION =
            "98.51.74. .1....58. .5.84..91 791.54.68 8.56.9417 .6.17895. 6.8..51.4 54..816.9 179463825";
    /** The same with a 2 at r2c6. Logic places a few digits and finds nothing wrong, and then every guess fails. */
    private static final String NO_SOLUTION =
            "98.51.74. .1...258. .5.84..91 791.54.68 8.56.9417 .6.17895. 6.8..51.4 54..816.9 179463825";
    /** Givens that clash in a row, a column and a box. On a nearly full board no empty cell shows the clash. */
    private static final List<String> CLASHES = List.of("3234 1412 2143 432.", "2134 3412 2143 432.",
            "1234 2341 3412 412.", "3234 1412 2143 4321", "11.. .... .... ....");

    @Test
    void solveFillsInOneOfSeveralSolutions() {
        assertSolves(Board.empty(4));
        assertSolves(Board.empty(9));
    }

    @Test
    void solveLeavesABoardWithNoSolutionAsItWas() {
        assertSolves(Board.parse(ONE_SOLUTION));
        String why = "With no solution, solve must leave the board as it was. Take back deductions as well as guesses.";
        assertSolveLeaves(Board.parse("12.. ..3. ..4. ...."), why);
        assertSolveLeaves(Board.parse(NO_SOLUTION), why);
    }

    @Test
    void countFindsEverySolution() {
        assertCounts(288, Board.empty(4), 1000, "Add up the counts of all the branches.");
        assertCounts(1, Board.parse(FULL), 10, "A solved board has one solution: itself.");
        assertCounts(1, Board.parse(ONE_SOLUTION), 10, "Undo all of one guess before the next.");
        assertCounts(0, Board.parse(NO_SOLUTION), 10, "A branch that ends in a contradiction counts 0.");
    }

    /** Whether a search overshoots a limit depends on the sizes of its branches, so this tries many limits. */
    @Test
    void countStopsExactlyAtTheLimit() {
        String why = "Stop exactly at the limit: give each branch only what is left of it.";
        for (int limit = 1; limit <= 30; limit++) {
            assertCounts(limit, Board.empty(4), limit, why);
        }
        assertCounts(288, Board.empty(4), 289, "Below the limit, count them all.");
        // Counting them all and then taking the smaller number would never end here.
        assertCounts(5, Board.empty(9), 5, why);
    }

    @Test
    void countLeavesTheBoardUnchanged() {
        assertCountLeaves(Board.parse(ONE_SOLUTION), 1, 10);
        assertCountLeaves(Board.parse(ONE_SOLUTION), 1, 1);
        assertCountLeaves(Board.parse("123. .... .... ...."), 1, 1);
        assertCountLeaves(Board.parse(NO_SOLUTION), 0, 10);
    }

    @Test
    void givensThatClashHaveNoSolution() {
        assertCounts(1, Board.parse("1234 3412 2143 432."), 10, "These givens do not clash.");
        for (String givens : CLASHES) {
            String why = "Givens that clash have no solution, and " + Clash.find(Board.parse(givens)).orElseThrow()
                    + ". Look for a clash before you search.";
            assertCounts(0, Board.parse(givens), 10, why);
            assertSolveLeaves(Board.parse(givens), "solve must leave this board as it was. " + why);
        }
    }

    private static void assertSolves(Board board) {
        new Searcher().solve(board);
        if (!board.isSolved()) {
            fail("The board has a solution, but solve left this.\n" + board);
        }
    }

    private static void assertSolveLeaves(Board board, String why) {
        Board before = board.copy();
        new Searcher().solve(board);
        assertUnchanged(before, board, why);
    }

    private static void assertCounts(long expected, Board board, long limit, String why) {
        String picture = board.toString();
        long found = new Searcher().count(board, limit);
        if (found != expected) {
            fail("count(board, " + limit + ") should be " + expected + ", but was " + found + ". " + why + "\n"
                    + picture);
        }
    }

    private static void assertCountLeaves(Board board, long expected, long limit) {
        Board before = board.copy();
        assertCounts(expected, board, limit, "Count each solution once, and stop exactly at the limit.");
        assertUnchanged(before, board, "count(board, " + limit + ") must leave the board unchanged, even when it"
                + " stops early. Work on a copy, or erase all that you place.");
    }

    private static void assertUnchanged(Board before, Board after, String why) {
        if (!after.toLine().equals(before.toLine())) {
            fail(why + "\nThe board had " + before.emptyCells().size() + " empty cells, and now has "
                    + after.emptyCells().size() + ":\n" + after);
        }
    }
}
