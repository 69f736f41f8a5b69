import sudoku.nonogram.Grid;
import sudoku.nonogram.GridHistory;
import sudoku.nonogram.Line;
import sudoku.puzzles.NonogramReader;

/** What you implement. */
public interface NonogramSolver {
    /** Marks the cells of a blank grid. If it cannot finish, it leaves those that it is not sure of unknown. */
    void solve(Grid grid);

    /** The grader calls this. It lists the solver's steps, so that feedback can name a wrong one, and then the rows. */
    default String answer(String puzzle) {
        Grid grid = new Grid(NonogramReader.parse(puzzle));
        solve(grid);
        StringBuilder answer = new StringBuilder();
        for (GridHistory.Step step : grid.history().steps()) {
            answer.append(step.line()).append(' ').append(step.after()).append('\n');
        }
        for (int row = 1; row <= grid.puzzle().height(); row++) {
            answer.append(Line.row(row)).append(' ').append(grid.marks(Line.row(row))).append('\n');
        }
        return answer.toString();
    }
}
