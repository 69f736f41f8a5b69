import sudoku.Board;
import sudoku.Idea;
import sudoku.SolutionCounter;
import sudoku.Solver;
import sudoku.Uses;

/** Solves and counts by search. Add to the claim whatever ideas you use between guesses. */
@Uses(Idea.SEARCH)
public class Searcher implements Solver, SolutionCounter {
    @Override
    public void solve(Board board) {
        // Fill in a solution. If there is none, leave the board as it was.
    }

    @Override
    public long count(Board board, long limit) {
        throw new UnsupportedOperationException("count is not written yet");
    }
}
