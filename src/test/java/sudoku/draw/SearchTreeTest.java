package sudoku.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.draw.SvgLayers.layer;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_1;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_2;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_3;

import javax.xml.xpath.XPathExpressionException;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.Cell;
import sudoku.methods.Backtracking;
import sudoku.methods.Run;
import sudoku.methods.Search;

class SearchTreeTest {
    @Test
    void aSolverThatGivesNoReasonsIsReadFromItsPlacingAndErasing() {
        Board board = Board.empty(4);
        board.place(new Cell(1, 1), 1);
        board.place(new Cell(1, 2), 2);
        board.place(new Cell(1, 2), 3);
        board.erase(new Cell(1, 2));
        board.place(new Cell(1, 1), 4);
        assertThat(SearchTree.of(board).toText()).isEqualTo("""
                4 assumptions.
                r1c1 = 1
                  r1c2 = 2: retracted
                  r1c2 = 3: retracted
                r1c1 = 4: left standing""");
    }

    @Test
    void aSearchHasANodeForEachGuessAndOneLeafThatSolves() throws XPathExpressionException {
        Run run = new Search().run(PROBLEM_2.board());
        SearchTree tree = SearchTree.of(run.board());
        assertThat(layer(tree, "assumptions")).filteredOn(text -> text.startsWith("=")).hasSize((int) run.guesses());
        assertThat(layer(tree, "fates")).containsOnly("✗", "✓").containsOnlyOnce("✓");
    }

    @Test
    void deductionsAreNotAssumptions() {
        assertThat(SearchTree.of(new Search().run(PROBLEM_1.board()).board())).hasToString("No assumptions were made.");
    }

    @Test
    void aLargeSearchSaysThatItIsCutShort() {
        String text = SearchTree.of(new Backtracking().run(PROBLEM_3.board()).board()).toText();
        assertThat(text).startsWith("The first 80 assumptions.").hasLineCount(81).doesNotContain("solved");
    }
}
