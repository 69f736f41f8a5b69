package sudoku.nonogram.solvers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;
import sudoku.nonogram.Nonogram;

/**
 * Makes nonograms with one solution, to order. It starts from a picture of noise, and fills in cells at which the
 * ordered method gets stuck, until that finishes. If a weaker method finishes too, it starts again. A puzzle that needs
 * search can be finished by probing.
 *
 * @param width from 5 to 30
 * @param height from 5 to 30
 */
public record NonogramGenerator(int width, int height, Needs needs) {
    private static final int SMALLEST = 5;
    private static final int LARGEST = 30;
    private static final double SHARE_FILLED = 0.48;

    public NonogramGenerator {
        if (Math.min(width, height) < SMALLEST || Math.max(width, height) > LARGEST) {
            throw new IllegalArgumentException("A generated nonogram has from " + SMALLEST + " to " + LARGEST
                    + " rows and columns, not " + height + " rows and " + width + " columns.");
        }
    }

    /** A puzzle. Chance in the same state gives the same puzzle, in every release. */
    public Nonogram puzzle(Random random) {
        return Stream.generate(() -> attempt(random)).flatMap(Optional::stream).findFirst().orElseThrow();
    }

    private Optional<Nonogram> attempt(Random random) {
        List<Marks> picture = new ArrayList<>();
        while (picture.size() < height) {
            picture.add(Marks.of(Stream.generate(() -> random.nextDouble() < SHARE_FILLED ? Mark.FILLED : Mark.EMPTY)
                    .limit(width).toList()));
        }
        Grid left = leftBy(needs, Nonogram.ofPicture(picture));
        while (left.unknowns() > 0) {
            int row = random.nextInt(height);
            int column = random.nextInt(width);
            // Sound steps never leave only filled cells unknown: the totals of their rows would settle them.
            if (left.get(row + 1, column + 1) == Mark.UNKNOWN && picture.get(row).get(column) == Mark.EMPTY) {
                picture.set(row, picture.get(row).with(column, Mark.FILLED));
                left = leftBy(needs, Nonogram.ofPicture(picture));
            }
        }
        return Optional.of(left.puzzle()).filter(puzzle ->
                needs == Needs.OVERLAP || leftBy(Needs.values()[needs.ordinal() - 1], puzzle).unknowns() > 0);
    }

    private static Grid leftBy(Needs method, Nonogram puzzle) {
        Grid grid = new Grid(puzzle);
        if (method == Needs.OVERLAP) {
            Propagation.run(grid, LineRule.OVERLAP);
            return grid;
        }
        Sketch sketch = new Sketch(grid);
        sketch.propagate();
        if (method == Needs.SEARCH) {
            new Prober(sketch).settle();
        }
        return sketch.snapshot().get();
    }
}
