import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;

/** When it is stuck it fills a cell, and never takes that back. */
public class MySolver implements NonogramSolver {
    // check shows: Makes a wrong mark (problem-3)
    @Override
    public void solve(Grid grid) {
        while (grid.unknowns() > 0) {
            boolean progress = false;
            for (Line line : grid.puzzle().lines()) {
                Marks marks = grid.marks(line);
                progress |= grid.set(line, new LineLogic(grid.puzzle().clue(line), marks).settle().orElse(marks));
            }
            for (Line line : grid.puzzle().lines()) {
                Marks marks = grid.marks(line);
                if (!progress && marks.contains(Mark.UNKNOWN)) {
                    progress = grid.set(line, marks.with(marks.indexOf(Mark.UNKNOWN), Mark.FILLED));
                }
            }
        }
    }
}
