import java.util.List;
import sudoku.nonogram.Clue;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;

/** Tries each placement of each row, from the top, as long as the columns still start as their clues say. */
public class RowByRow implements NonogramSolver {
    @Override
    public void solve(Grid grid) {
        lay(grid, 1, "", grid.puzzle().rows().get(0).runs());
    }

    private boolean lay(Grid grid, int row, String start, List<Integer> runs) {
        int width = grid.puzzle().width();
        if (!runs.isEmpty()) {
            return start.length() + runs.get(0) <= width
                    && (lay(grid, row, start + "#".repeat(runs.get(0)) + ".", runs.subList(1, runs.size()))
                            || lay(grid, row, start + ".", runs));
        }
        grid.set(Line.row(row), Marks.parse((start + ".".repeat(width)).substring(0, width)));
        for (int column = 1; column <= width; column++) {
            if (!startsWell(grid.marks(Line.column(column)).subList(0, row), grid.puzzle().columns().get(column - 1),
                    grid.puzzle().height() - row)) {
                return false;
            }
        }
        return row == grid.puzzle().height() || lay(grid, row + 1, "", grid.puzzle().rows().get(row).runs());
    }

    private boolean startsWell(List<Mark> top, Clue clue, int cellsLeft) {
        List<Integer> seen = Clue.of(top).runs();
        for (int run = 0; run < seen.size(); run++) {
            boolean isOpen = run == seen.size() - 1 && top.get(top.size() - 1) == Mark.FILLED;
            if (run == clue.runs().size() || seen.get(run) > clue.runs().get(run)
                    || !isOpen && seen.get(run) < clue.runs().get(run)) {
                return false;
            }
        }
        return clue.total() - Clue.of(top).total() <= cellsLeft;
    }
}
