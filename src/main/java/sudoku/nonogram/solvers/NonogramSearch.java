package sudoku.nonogram.solvers;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Mark;

/**
 * Solves any nonogram, and counts its solutions. A large one with few filled cells can take very long; an interrupt
 * ends it.
 *
 * <pre>
 * explore: propagate, and probe until that proves nothing more
 *          if every cell is marked, count a solution
 *          otherwise, for each mark of the most telling cell: assume it, explore, and take it back
 * </pre>
 */
public final class NonogramSearch {
    private final Sketch sketch;
    private final Prober prober;
    private final long limit;
    private long count;
    private Optional<Supplier<Grid>> solution = Optional.empty();

    private NonogramSearch(Grid grid, long limit) {
        this.limit = limit;
        sketch = new Sketch(grid);
        prober = new Prober(sketch);
    }

    /** Looks for up to {@code limit} solutions that have the grid's marks. It leaves the grid as it is. */
    public static NonogramSearch of(Grid grid, long limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("The limit must be at least 1, not " + limit + ".");
        }
        NonogramSearch search = new NonogramSearch(grid, limit);
        if (search.sketch.propagate()) {
            search.explore();
        }
        return search;
    }

    /**
     * Solves the grid as a person would, so that its history explains each step. It probes only when line logic is
     * stuck, and guesses only when probing is too. Guesses that would fail are left out.
     *
     * @return whether there is a solution
     */
    public static boolean solveInSteps(Grid grid) {
        while (Propagation.run(grid, LineRule.COMPLETE).isEmpty() && grid.unknowns() > 0) {
            NonogramSearch search = new NonogramSearch(grid, 1);
            search.sketch.propagate();
            if (!search.takeAStepOn(grid)) {
                return false;
            }
        }
        return grid.isSolved();
    }

    /** How many solutions it found. */
    public long count() {
        return count;
    }

    /** The first of them. */
    public Optional<Grid> solution() {
        return solution.map(Supplier::get);
    }

    private void explore() {
        if (!prober.settle()) {
            return;
        }
        int before = sketch.marked();
        if (before == sketch.size()) {
            if (count++ == 0) {
                solution = Optional.of(sketch.snapshot());
            }
            return;
        }
        int cell = prober.bestGuess();
        for (int mark = Sketch.FILLED; mark <= Sketch.EMPTY && count < limit; mark++) {
            if (sketch.assume(cell, mark)) {
                explore();
            }
            sketch.takeBackTo(before);
        }
    }

    /** Marks one cell of a grid on which line logic is stuck. Returns false if it finds that there is no solution. */
    private boolean takeAStepOn(Grid grid) {
        Optional<Prober.Proof> proof = prober.nextProof();
        int cell = proof.map(Prober.Proof::cell).orElseGet(prober::bestGuess);
        int row = cell / grid.puzzle().width() + 1;
        int column = cell % grid.puzzle().width() + 1;
        String name = "r" + row + "c" + column;
        if (proof.isPresent()) {
            Mark mark = Sketch.markOf(proof.get().mark());
            grid.set(row, column, mark, "Probe: " + name + " is " + wordFor(mark) + ", or else line logic would leave "
                    + sketch.failedLine() + " with no placement.");
            return true;
        }
        explore();
        solution().map(found -> found.get(row, column)).ifPresent(mark -> grid.set(row, column, mark,
                "Guess: " + name + " is " + wordFor(mark)
                        + ". No probe proves anything, but this leads to a solution."));
        return solution.isPresent();
    }

    private static String wordFor(Mark mark) {
        return mark.name().toLowerCase(Locale.ROOT);
    }
}
