package sudoku.nonogram.solvers;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.Marks;

/** Applies a line rule to rows and columns until it adds nothing. A new mark sends the line across it to the queue. */
public final class Propagation {
    private Propagation() {
    }

    /** Marks all that follows on the grid. It stops at a line that no placement fits, and returns that. */
    public static Optional<Line> run(Grid grid, LineRule rule) {
        Set<Line> queue = new LinkedHashSet<>(grid.puzzle().lines());
        while (!queue.isEmpty()) {
            Line line = queue.iterator().next();
            queue.remove(line);
            Marks before = grid.marks(line);
            Optional<Marks> after = rule.apply(grid.puzzle().clue(line), before);
            if (after.isEmpty()) {
                return Optional.of(line);
            }
            for (int index = 0; index < before.size(); index++) {
                if (after.get().get(index) != before.get(index)) {
                    queue.add(line.crossing(index));
                }
            }
            grid.set(line, after.get());
        }
        return Optional.empty();
    }
}
