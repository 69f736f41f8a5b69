package sudoku.kernel.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.nonogram.Grid;
import sudoku.nonogram.GridHistory;
import sudoku.nonogram.GridPicture;
import sudoku.nonogram.Line;

/** Plays back what was done to a nonogram's grid. */
public final class NonogramReplay {
    private static final int STEPS_IN_TEXT = 5;
    private static final Player PLAYER = new Player("nonogram-stage.js", "Cells known, step by step.");

    /** A change to one line: its marks before, and after. */
    private record Change(boolean inRow, int number, String before, String after, String caption) {
        static Change of(GridHistory.Step step) {
            Line line = step.line();
            return new Change(line.isRow(), line.number(), step.before().toString(), step.after().toString(),
                    step.reason().isEmpty() ? "In " + line + ", the clue is " + step.clue() + "." : step.reason());
        }
    }

    /** What {@code nonogram-stage.js} reads. */
    private record Recording(List<String> start, List<Change> changes, List<String> end, long steps, String summary) { }

    private NonogramReplay() {
    }

    /** A player for JupyterLab; elsewhere the picture of the end, and as text the first steps too. */
    public static View of(GridHistory history) {
        Grid end = history.end();
        String summary = (end.isSolved() ? "Solved" : end.unknowns() == 0 ? "Full, but some line breaks its clue"
                : "Cells still unknown: " + end.unknowns()) + ". Steps taken: " + history.stepsTaken() + ".";
        String svg = GridPicture.of(end).toSvg();
        Recording recording = new Recording(startOf(history), history.steps().stream().map(Change::of).toList(),
                end.toString().lines().toList(), history.stepsTaken(), summary);
        return new View(PLAYER.toHtml(svg, recording, svg, summary), Optional.of(svg), end + "\n" + summary
                + history.steps().stream().limit(STEPS_IN_TEXT).map(step -> "\n" + step).collect(Collectors.joining()));
    }

    /** A copy does not start blank. Each cell had the mark that the first step to touch it found there. */
    private static List<String> startOf(GridHistory history) {
        Grid grid = history.stepsTaken() > history.steps().size() ? new Grid(history.end().puzzle())
                : history.end().copy();
        List<GridHistory.Step> steps = history.steps();
        for (int index = steps.size() - 1; index >= 0; index--) {
            grid.set(steps.get(index).line(), steps.get(index).before());
        }
        return grid.toString().lines().toList();
    }
}
