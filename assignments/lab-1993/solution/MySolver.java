import java.util.Optional;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;

/** Complete line logic on every line, until it is stuck; then a guess, which is made on a copy. */
public class MySolver implements NonogramSolver {
    @Override
    public void solve(Grid grid) {
        search(grid);
    }

    private static boolean search(Grid grid) {
        if (!propagate(grid)) {
            return false;
        }
        Optional<Line> open = grid.puzzle().lines().stream().filter(line -> grid.marks(line).contains(Mark.UNKNOWN))
                .findFirst();
        if (open.isEmpty()) {
            return true;
        }
        Marks marks = grid.marks(open.get());
        for (Mark guess : new Mark[] {Mark.FILLED, Mark.EMPTY}) {
            Grid copy = grid.copy();
            copy.set(open.get(), marks.with(marks.indexOf(Mark.UNKNOWN), guess));
            if (search(copy)) {
                grid.setAll(copy);
                return true;
            }
        }
        return false;
    }

    /** Returns false if some line has no placement. */
    private static boolean propagate(Grid grid) {
        boolean progress = true;
        while (progress) {
            progress = false;
            for (Line line : grid.puzzle().lines()) {
                Optional<Marks> settled = new LineLogic(grid.puzzle().clue(line), grid.marks(line)).settle();
                if (settled.isEmpty()) {
                    return false;
                }
                progress |= grid.set(line, settled.get());
            }
        }
        return true;
    }
}
