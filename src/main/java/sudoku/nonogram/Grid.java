package sudoku.nonogram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A puzzle, with what is known of each cell. It checks no clue when a mark is set, and any mark may be changed again.
 *
 * <p>It keeps its first 2,000 steps, so that any solver can be replayed. Once its thread is interrupted, reading or
 * setting a line throws {@link CancellationException}.
 */
public final class Grid {
    private static final int MOST_STEPS_KEPT = 2_000;

    private final Nonogram puzzle;
    private final Mark[] cells;
    private final List<GridHistory.Step> steps = new ArrayList<>();
    private long stepsTaken;

    /** A grid on which every cell is unknown. */
    public Grid(Nonogram puzzle) {
        this(puzzle, new Mark[puzzle.height() * puzzle.width()]);
        Arrays.fill(cells, Mark.UNKNOWN);
    }

    private Grid(Nonogram puzzle, Mark[] cells) {
        this.puzzle = puzzle;
        this.cells = cells;
    }

    /** Its clues. */
    public Nonogram puzzle() {
        return puzzle;
    }

    /** The mark of a cell. Rows and columns count from 1. */
    public Mark get(int row, int column) {
        return cells[indexOf(row, column)];
    }

    /** The marks of a line, as they are now. */
    public Marks marks(Line line) {
        stopIfInterrupted();
        puzzle.require(line);
        Mark[] marks = new Mark[lengthOf(line)];
        Arrays.setAll(marks, index -> cells[indexOf(line, index)]);
        return Marks.of(List.of(marks));
    }

    /** Sets the mark of a cell. Rows and columns count from 1. */
    public void set(int row, int column, Mark mark) {
        set(row, column, mark, "");
    }

    /** Sets the mark of a cell, with a sentence on why for its step. */
    public void set(int row, int column, Mark mark, String reason) {
        int index = indexOf(row, column);
        if (cells[index] != Objects.requireNonNull(mark, "mark")) {
            change(Line.row(row), marks(Line.row(row)).with(column - 1, mark), reason);
        }
    }

    /** Sets all the marks of a line, and returns whether that changed any. */
    public boolean set(Line line, List<Mark> marks) {
        puzzle.require(line);
        if (marks.size() != lengthOf(line)) {
            throw new IllegalArgumentException("There are " + lengthOf(line) + " cells in " + line + ", but "
                    + marks.size() + " marks in " + marks + ".");
        }
        return change(line, Marks.of(marks), "");
    }

    /** Sets every mark to that of another grid of the puzzle, such as a copy on which a guess has worked out. */
    public void setAll(Grid other) {
        IntStream.rangeClosed(1, puzzle.height()).mapToObj(Line::row).forEach(row -> set(row, other.marks(row)));
    }

    /** A grid with the same marks, and no history yet. */
    public Grid copy() {
        return new Grid(puzzle, cells.clone());
    }

    /** How many of its cells are unknown. */
    public int unknowns() {
        return Collections.frequency(Arrays.asList(cells), Mark.UNKNOWN);
    }

    /** Whether no cell is unknown, and each line has the runs of its clue. */
    public boolean isSolved() {
        return unknowns() == 0 && puzzle.lines().stream().allMatch(line -> Clue.of(marks(line))
                .equals(puzzle.clue(line)));
    }

    /** What has been done to it so far. A notebook shows this as a replay. */
    public GridHistory history() {
        return new GridHistory(steps, stepsTaken, copy());
    }

    /** Its rows, a line each, in the symbols of {@link Marks#parse}. */
    @Override
    public String toString() {
        return IntStream.rangeClosed(1, puzzle.height()).mapToObj(row -> marks(Line.row(row)).toString())
                .collect(Collectors.joining("\n"));
    }

    private boolean change(Line line, Marks after, String reason) {
        Marks before = marks(line);
        if (before.equals(after)) {
            return false;
        }
        for (int index = 0; index < after.size(); index++) {
            cells[indexOf(line, index)] = after.get(index);
        }
        if (stepsTaken++ < MOST_STEPS_KEPT) {
            steps.add(new GridHistory.Step(line, puzzle.clue(line), before, after, reason));
        }
        return true;
    }

    private int lengthOf(Line line) {
        return line.isRow() ? puzzle.width() : puzzle.height();
    }

    private int indexOf(Line line, int index) {
        return line.isRow() ? (line.number() - 1) * puzzle.width() + index : index * puzzle.width() + line.number() - 1;
    }

    private int indexOf(int row, int column) {
        puzzle.require(Line.row(row));
        puzzle.require(Line.column(column));
        return (row - 1) * puzzle.width() + column - 1;
    }

    private static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The solver was interrupted.");
        }
    }
}
