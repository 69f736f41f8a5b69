package sudoku.nonogram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The numbers beside a line.
 *
 * @param runs the length of each run of filled cells, in order; none if the whole line is empty
 */
public record Clue(List<Integer> runs) {
    public Clue {
        runs = List.copyOf(runs);
        for (int run : runs) {
            if (run < 1 || run > Nonogram.LONGEST_LINE) {
                throw new IllegalArgumentException(
                        "A run has from 1 to " + Nonogram.LONGEST_LINE + " cells, not " + run + ".");
            }
        }
    }

    /** The clue with these runs. */
    public static Clue of(int... runs) {
        return new Clue(Arrays.stream(runs).boxed().toList());
    }

    /** The runs that are filled in a line. Unknown cells count as empty. */
    public static Clue of(List<Mark> line) {
        List<Integer> runs = new ArrayList<>();
        int start = 0;
        for (int index = 0; index <= line.size(); index++) {
            if (index == line.size() || line.get(index) != Mark.FILLED) {
                if (index > start) {
                    runs.add(index - start);
                }
                start = index + 1;
            }
        }
        return new Clue(runs);
    }

    /** How many cells it fills. */
    public int total() {
        int total = 0;
        for (int run : runs) {
            total += run;
        }
        return total;
    }

    /** How many cells it takes when its runs are pushed together, with one empty cell between each two. */
    public int span() {
        return Math.max(0, total() + runs.size() - 1);
    }

    /** Its numbers with spaces between them, or 0. */
    @Override
    public String toString() {
        return runs.isEmpty() ? "0" : runs.stream().map(Object::toString).collect(Collectors.joining(" "));
    }
}
