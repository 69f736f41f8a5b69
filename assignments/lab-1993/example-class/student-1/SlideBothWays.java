import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.Mark;

/** Slides the runs to the left and to the right, and marks the cells that stay in the same run or gap. */
public class SlideBothWays implements NonogramSolver {
    @Override
    public void solve(Grid grid) {
        int before;
        do {
            before = grid.unknowns();
            grid.puzzle().lines().forEach(line -> overlap(grid, line));
        } while (grid.unknowns() < before);
    }

    private void overlap(Grid grid, Line line) {
        List<Integer> runs = grid.puzzle().clue(line).runs();
        List<Mark> marks = new ArrayList<>(grid.marks(line));
        List<Integer> left = slide(runs, marks, 0);
        List<Integer> right = reversed(slide(reversed(runs), reversed(marks), 0));
        for (int cell = 0; cell < marks.size(); cell++) {
            if (left.get(cell) + right.get(cell) == 2 * runs.size()) {
                marks.set(cell, left.get(cell) % 2 == 0 ? Mark.EMPTY : Mark.FILLED);
            }
        }
        grid.set(line, marks);
    }

    /** Numbers the gaps and runs of the leftmost placement from {@code part}, a number for each cell; or gives null. */
    private List<Integer> slide(List<Integer> runs, List<Mark> marks, int part) {
        if (marks.isEmpty()) {
            return runs.isEmpty() ? new ArrayList<>() : null;
        }
        int run = runs.isEmpty() ? marks.size() + 1 : runs.get(0);
        if (run <= marks.size() && !marks.subList(0, run).contains(Mark.EMPTY)) {
            List<Integer> rest = skip(runs.subList(1, runs.size()), marks.subList(run, marks.size()), part + 2);
            if (rest != null) {
                rest.addAll(0, Collections.nCopies(run, part + 1));
                return rest;
            }
        }
        return skip(runs, marks, part);
    }

    /** The same, with the first cell left empty. */
    private List<Integer> skip(List<Integer> runs, List<Mark> marks, int part) {
        if (marks.isEmpty()) {
            return slide(runs, marks, part);
        }
        List<Integer> rest = marks.get(0) == Mark.FILLED ? null : slide(runs, marks.subList(1, marks.size()), part);
        if (rest != null) {
            rest.add(0, part);
        }
        return rest;
    }

    private static <T> List<T> reversed(List<T> list) {
        List<T> copy = new ArrayList<>(list);
        Collections.reverse(copy);
        return copy;
    }
}
