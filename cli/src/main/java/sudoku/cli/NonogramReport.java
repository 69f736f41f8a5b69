package sudoku.cli;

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
        return new PuzzleOutput(Long.toString(solutions), solutions > 0 ? Optional.empty()
                : Optional.of(PuzzleOutput.about(entry.name(), whyNoSolution(entry))));
    }

    static NonogramReport bySearch(Entry entry) {
        Grid blank = new Grid(entry.puzzle());
        NonogramSearch search = NonogramSearch.of(blank, 2);
        String summary = search.count() == 1 ? "Solved." : "Several solutions; this is one of them.";
        return new NonogramReport(entry, search.solution().orElse(blank),
                search.count() == 0 ? whyNoSolution(entry) : summary, search.count() == 1);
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
        String summary = broken.isPresent() ? whyNoSolution(entry) : grid.unknowns() == 0 ? "Solved by line logic."
                : "Line logic is stuck, with " + grid.unknowns() + " cells unknown.";
        return new NonogramReport(entry, grid, summary, broken.isEmpty());
    }

    /** As the goal of a {@code .non} file, with a dot for any cell that is left, as for Sudoku. */
    PuzzleOutput asLine() {
        return new PuzzleOutput(grid.toString().replace("\n", "").replace('#', '1').replace('.', '0').replace('?', '.'),
                fair ? Optional.empty() : Optional.of(PuzzleOutput.about(entry.name(), summary)));
    }

    PuzzleOutput asGrid(boolean withSteps) {
        String steps = withSteps && grid.history().stepsTaken() > 0 ? grid.history() + "\n" : "";
        return new PuzzleOutput(steps + grid + "\n" + PuzzleOutput.about(entry.name(), summary));
    }

    private static String whyNoSolution(Entry entry) {
        return "No solution" + Propagation.run(new Grid(entry.puzzle()), LineRule.COMPLETE)
                .map(line -> ": line logic leaves " + line + " with no placement of its runs").orElse("") + ".";
    }
}
