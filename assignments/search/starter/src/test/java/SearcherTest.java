import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import sudoku.Board;

class SearcherTest {
    @Test
    void fillsAnEmptyBoard() {
        Board board = Board.empty(9);
        new Searcher().solve(board);
        assertTrue(board.isSolved(), "This is not a solution:\n" + board);
    }

    @Test
    void countsEverySmallBoard() {
        assertEquals(288, new Searcher().count(Board.empty(4), 1000), "the solutions of an empty 4×4 board");
    }

    @Test
    void stopsCountingAtTheLimitAndLeavesTheBoardAlone() {
        Board board = Board.empty(9);
        assertEquals(5, new Searcher().count(board, 5), "a count with a limit of 5");
        assertEquals(81, board.emptyCells().size(), "the empty cells afterwards");
    }

    @Test
    void givensThatClashHaveNoSolution() {
        assertEquals(0, new Searcher().count(Board.parse("11.. .... .... ...."), 10), "with two 1s in a row");
    }

    @Test
    void aBoardWithNoSolutionIsLeftAsItWas() {
        Board board = Board.parse("12.. ..3. ..4. ....");
        assertEquals(0, new Searcher().count(board, 10), "its solutions");
        new Searcher().solve(board);
        assertEquals(12, board.emptyCells().size(), "the empty cells afterwards");
    }
}
