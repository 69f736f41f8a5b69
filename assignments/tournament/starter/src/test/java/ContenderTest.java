import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.Board;

class ContenderTest {
    @ParameterizedTest
    @ValueSource(strings = {
        "...3 .4.. ..2. 1...",
        "..2.1.4.. .4...63.. 3..4....5 8.91.2.4. ...6.8... .6.5.48.1 9....3..6 ..72...8. ..8.6.9.."})
    void solves(String givens) {
        Board board = Board.parse(givens);
        new Contender().solve(board);
        assertTrue(board.isSolved(), "This is not a solution:\n" + board);
    }
}
