package sudoku.nonogram.solvers;

import static sudoku.nonogram.Mark.EMPTY;
import static sudoku.nonogram.Mark.FILLED;
import static sudoku.nonogram.Mark.UNKNOWN;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sudoku.nonogram.Clue;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;

/**
 * All the ways to lay a clue's runs on a line, without listing them. At each cell there are two choices: leave it
 * empty, or start the next run there. Whether the rest can then be laid depends only on the next run and the next
 * cell, so each such question is answered once.
 */
final class Placements {
    private final List<Integer> runs;
    private final Marks known;
    private final Boolean[][] answers;
    private final boolean[] canBeFilled;
    private final boolean[] canBeEmpty;

    Placements(Clue clue, Marks known) {
        this.known = known;
        runs = clue.runs();
        answers = new Boolean[runs.size() + 1][known.size()];
        canBeFilled = new boolean[known.size()];
        // A last run is followed by an empty cell too, which may lie just beyond the line.
        canBeEmpty = new boolean[known.size() + 1];
    }

    /** The marks that all placements agree on. */
    Optional<Marks> agreement() {
        return !fits(0, 0) ? Optional.empty()
                : Optional.of(marks(cell -> !canBeEmpty[cell] ? FILLED : !canBeFilled[cell] ? EMPTY : UNKNOWN));
    }

    /** The known marks, and those of the cells that the leftmost and the rightmost placement put in the same part. */
    Optional<Marks> overlap() {
        if (!fits(0, 0)) {
            return Optional.empty();
        }
        int[] leftmost = parts(true);
        int[] rightmost = parts(false);
        return Optional.of(marks(cell ->
                leftmost[cell] != rightmost[cell] ? known.get(cell) : leftmost[cell] % 2 == 1 ? FILLED : EMPTY));
    }

    /** Whether the runs from this one on can be laid from this cell on. It notes the marks of each way to do so. */
    private boolean fits(int run, int cell) {
        if (cell >= known.size()) {
            return run == runs.size();
        }
        if (answers[run][cell] == null) {
            boolean skips = canSkip(run, cell);
            boolean starts = canStart(run, cell);
            canBeEmpty[cell] |= skips;
            if (starts) {
                Arrays.fill(canBeFilled, cell, cell + runs.get(run), true);
                canBeEmpty[cell + runs.get(run)] = true;
            }
            answers[run][cell] = skips || starts;
        }
        return answers[run][cell];
    }

    private boolean canSkip(int run, int cell) {
        return known.get(cell) != FILLED && fits(run, cell + 1);
    }

    private boolean canStart(int run, int cell) {
        if (run == runs.size()) {
            return false;
        }
        int end = cell + runs.get(run);
        return end <= known.size() && !known.subList(cell, end).contains(EMPTY)
                && (end == known.size() || known.get(end) != FILLED) && fits(run + 1, end + 1);
    }

    /** For each cell of the leftmost or rightmost placement: 0 before the first run, 1 in it, 2 after it, and so on. */
    private int[] parts(boolean leftmost) {
        int[] parts = new int[known.size()];
        int run = 0;
        for (int cell = 0; cell < known.size(); cell++) {
            if (leftmost ? canStart(run, cell) : !canSkip(run, cell)) {
                Arrays.fill(parts, cell, parts.length, 2 * run + 1);
                cell += runs.get(run++);
                Arrays.fill(parts, cell, parts.length, 2 * run);
            }
        }
        return parts;
    }

    private Marks marks(IntFunction<Mark> markOf) {
        return Marks.of(IntStream.range(0, known.size()).mapToObj(markOf).toList());
    }
}
