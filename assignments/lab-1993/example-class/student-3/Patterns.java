import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;

/** A clue is a regular expression. If a cell's line does not match with one mark, the cell has the other. */
public class Patterns implements NonogramSolver {
    @Override
    public void solve(Grid grid) {
        while (grid.puzzle().lines().stream().filter(line -> advance(grid, line)).count() > 0) {
            System.out.println(grid.unknowns() + " cells to go");
        }
    }

    private boolean advance(Grid grid, Line line) {
        Pattern clue = Pattern.compile(grid.puzzle().clue(line).runs().stream().map(run -> "[#?]{" + run + "}")
                .collect(Collectors.joining("[.?]+?", "[.?]*?", "[.?]*")));
        Marks marks = grid.marks(line);
        for (int cell = 0; cell < marks.size(); cell++) {
            if (marks.get(cell) == Mark.UNKNOWN) {
                boolean canFill = clue.matcher(marks.with(cell, Mark.FILLED).toString()).matches();
                boolean canSkip = clue.matcher(marks.with(cell, Mark.EMPTY).toString()).matches();
                marks = marks.with(cell, canFill == canSkip ? Mark.UNKNOWN : canFill ? Mark.FILLED : Mark.EMPTY);
            }
        }
        return grid.set(line, marks);
    }
}
