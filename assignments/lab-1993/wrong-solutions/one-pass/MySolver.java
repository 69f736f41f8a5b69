import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;

/** Looks at each line only once. */
public class MySolver implements NonogramSolver {
    // check shows: go on until no line changes
    @Override
    public void solve(Grid grid) {
        for (Line line : grid.puzzle().lines()) {
            grid.set(line, new LineLogic(grid.puzzle().clue(line), grid.marks(line)).settle().orElseThrow());
        }
    }
}
