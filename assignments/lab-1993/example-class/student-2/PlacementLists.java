import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.Marks;

/** Keeps each line's placements as strings, and crosses out those that the grid rules out. */
public class PlacementLists implements NonogramSolver {
    @Override
    public void solve(Grid grid) {
        Map<Line, List<String>> domains = new HashMap<>();
        for (Line line : grid.puzzle().lines()) {
            domains.put(line, new ArrayList<>());
            list("", grid.puzzle().clue(line).runs(), grid.marks(line).size(), domains.get(line));
        }
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Line line : grid.puzzle().lines()) {
                char[] marks = grid.marks(line).toString().toCharArray();
                List<String> domain = domains.get(line);
                for (int cell = 0; cell < marks.length; cell++) {
                    int at = cell;
                    domain.removeIf(each -> marks[at] != '?' && each.charAt(at) != marks[at]);
                }
                for (int cell = 0; cell < marks.length; cell++) {
                    int at = cell;
                    char first = domain.get(0).charAt(at);
                    marks[at] = domain.stream().allMatch(each -> each.charAt(at) == first) ? first : '?';
                }
                changed |= grid.set(line, Marks.parse(new String(marks)));
            }
        }
    }

    private void list(String start, List<Integer> runs, int length, List<String> found) {
        if (runs.isEmpty()) {
            found.add((start + ".".repeat(length)).substring(0, length));
        } else if (start.length() + runs.get(0) <= length) {
            list(start + "#".repeat(runs.get(0)) + ".", runs.subList(1, runs.size()), length, found);
            list(start + ".", runs, length, found);
        }
    }
}
