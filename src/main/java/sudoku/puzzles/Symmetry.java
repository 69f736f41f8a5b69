package sudoku.puzzles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sudoku.Board;
import sudoku.formats.Symbols;

/**
 * A way to disguise a puzzle without changing its logic: rename the digits, reorder the bands and the rows within
 * each, likewise the columns, and perhaps flip it on its diagonal. The number of solutions stays the same, and so does
 * the rating, except that a flip swaps rows for columns.
 */
public final class Symmetry {
    private final List<Integer> digits;
    private final List<Integer> rows;
    private final List<Integer> columns;
    private final boolean flipped;

    private Symmetry(List<Integer> digits, List<Integer> rows, List<Integer> columns, boolean flipped) {
        this.digits = digits;
        this.rows = rows;
        this.columns = columns;
        this.flipped = flipped;
    }

    /** Any of the symmetries of a board of this size, each as likely as the next. */
    public static Symmetry random(int size, Random random) {
        int boxSize = Board.empty(size).boxSize();
        return new Symmetry(shuffled(size, random), lines(boxSize, random), lines(boxSize, random),
                random.nextBoolean());
    }

    /** One that only renames the digits. Every cell stays where it is. */
    public static Symmetry relabelling(int size, Random random) {
        List<Integer> inOrder = IntStream.range(0, Board.empty(size).size()).boxed().toList();
        return new Symmetry(shuffled(size, random), inOrder, inOrder, false);
    }

    /** The puzzle in disguise, under the same name. Applied to its solution, it gives the new solution. */
    public Puzzle apply(Puzzle puzzle) {
        int size = digits.size();
        if (puzzle.size() != size) {
            throw new IllegalArgumentException(
                    "This symmetry is for size " + size + ", but " + puzzle + " has size " + puzzle.size() + ".");
        }
        StringBuilder line = new StringBuilder();
        for (int row : rows) {
            for (int column : columns) {
                int from = flipped ? column * size + row : row * size + column;
                int digit = Symbols.digitOf(puzzle.givens().charAt(from));
                line.append(digit == 0 ? '.' : Symbols.of(digits.get(digit - 1) + 1));
            }
        }
        return new Puzzle(puzzle.name(), line.toString());
    }

    private static List<Integer> lines(int boxSize, Random random) {
        List<Integer> lines = new ArrayList<>();
        for (int band : shuffled(boxSize, random)) {
            shuffled(boxSize, random).forEach(line -> lines.add(band * boxSize + line));
        }
        return lines;
    }

    /** The numbers from 0 to one less than the count, in a random order. */
    static List<Integer> shuffled(int count, Random random) {
        List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
