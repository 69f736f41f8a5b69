package sudoku.cli.solving;

import java.util.Optional;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.solvers.LineRule;
import sudoku.nonogram.solvers.NonogramSearch;
import sudoku.nonogram.solvers.Propagation;
import sudoku.puzzles.NonogramReader.Entry;

/**
 * What a method made of a nonogram, in the forms that {@code solve} prints.
 *
 * @param summary how it ended, as a sentence
 * @param fair false if the puzzle was seen to have no solution, or several
 */
record NonogramReport(Entry entry, Grid grid, String summary, boolean fair) {
    static PuzzleOutput count(Entry entry, long limit) {
        long solutions = NonogramSearch.of(new Grid(entry.puzzle()), limit).count();
        PuzzleOutput output = new PuzzleOutput(Long.toString(solutions));
        return solutions > 0 ? output : output.withWarning(entry.name(), whyNoSolution(entry));
    }

    static NonogramReport bySearch(Entry entry) {
        Grid blank = new Grid(entry.puzzle());
        NonogramSearch search = NonogramSearch.of(blank, 2);
        String summary = "Solved.";
        if (search.count() == 0) {
            summary = whyNoSolution(entry);
        } else if (search.count() > 1) {
            summary = "Several solutions; this is one of them.";
        }
        return new NonogramReport(entry, search.solution().orElse(blank), summary, search.count() == 1);
    }

    static NonogramReport inSteps(Entry entry) {
        Grid grid = new Grid(entry.puzzle());
        NonogramSearch.solveInSteps(grid);
        NonogramReport searched = bySearch(entry);
        return new NonogramReport(entry, grid, searched.summary(), searched.fair());
    }

    static NonogramReport byLineLogic(Entry entry) {
        Grid grid = new Grid(entry.puzzle());
        Optional<Line> broken = Propagation.run(grid, LineRule.COMPLETE);
        String summary = "Solved by line logic.";
        if (broken.isPresent()) {
            summary = whyNoSolution(entry);
        } else if (grid.unknowns() > 0) {
            summary = "Line logic is stuck, with " + grid.unknowns() + " cells unknown.";
        }
        return new NonogramReport(entry, grid, summary, broken.isEmpty());
    }

    /** With 1 for a filled cell and 0 for an empty one, as in a {@code .non} file. An unknown cell is a dot. */
    PuzzleOutput asLine() {
        String line = grid.toString().replace("\n", "").replace('#', '1').replace('.', '0').replace('?', '.');
        PuzzleOutput output = new PuzzleOutput(line);
        return fair ? output : output.withWarning(entry.name(), summary);
    }

    PuzzleOutput asGrid(boolean withSteps) {
        String steps = withSteps && grid.history().stepsTaken() > 0 ? grid.history() + "\n" : "";
        return new PuzzleOutput(steps + grid + "\n" + PuzzleOutput.about(entry.name(), summary));
    }

    private static String whyNoSolution(Entry entry) {
        Optional<Line> broken = Propagation.run(new Grid(entry.puzzle()), LineRule.COMPLETE);
        if (broken.isEmpty()) {
            return "No solution.";
        }
        return "No solution: line logic leaves " + broken.get() + " with no placement of its runs.";
    }
}
