package sudoku.fast;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import sudoku.Board;
import sudoku.Cell;

/** A position of any size, as an {@code int} of candidates for each cell. It deduces naked and hidden singles. */
final class MaskBoard implements Position<MaskBoard> {
    private final Shape shape;
    private final int[] candidates;
    private int open;
    private boolean contradicted;

    /**
     * What all the positions of one search share. Cells are numbered in reading order.
     *
     * @param failures for each unit, how often it has been the site of a contradiction
     */
    private record Shape(int allDigits, int[][] units, int[][] peers, int[][] unitsOf, int[] failures) { }

    private MaskBoard(Shape shape) {
        this.shape = shape;
        candidates = new int[shape.peers().length];
    }

    /** Makes the positions for one search. */
    static Supplier<MaskBoard> ofSize(int size) {
        Board board = Board.empty(size);
        Shape shape = new Shape((1 << size) - 1,
                board.units().stream().map(unit -> numbers(unit.cells(), size)).toArray(int[][]::new),
                board.cells().stream().map(cell -> numbers(board.peers(cell), size)).toArray(int[][]::new),
                board.cells().stream().map(cell -> board.unitsOf(cell).stream().mapToInt(board.units()::indexOf)
                        .toArray()).toArray(int[][]::new),
                new int[board.units().size()]);
        return () -> new MaskBoard(shape);
    }

    @Override
    public void load(byte[] givens) {
        Arrays.fill(shape.failures(), 1);
        Arrays.fill(candidates, shape.allDigits());
        open = candidates.length;
        contradicted = false;
        for (int cell = 0; cell < givens.length; cell++) {
            if (givens[cell] != 0) {
                keep(cell, 1 << givens[cell] - 1);
            }
        }
    }

    @Override
    public boolean deduce() {
        int before;
        do {
            before = open;
            for (int unit = 0; unit < shape.units().length && !contradicted; unit++) {
                settleHiddenSingles(unit);
            }
        } while (open < before && !contradicted);
        return !contradicted;
    }

    private void settleHiddenSingles(int unit) {
        int once = 0;
        int twice = 0;
        for (int cell : shape.units()[unit]) {
            twice |= once & candidates[cell];
            once |= candidates[cell];
        }
        if (once != shape.allDigits()) {
            fail(unit);
        }
        for (int cell : shape.units()[unit]) {
            int alone = candidates[cell] & ~twice;
            if (alone != 0) {
                // If two digits have only this place, the next pass finds one of them with none.
                keep(cell, Integer.lowestOneBit(alone));
            }
        }
    }

    /** Narrows the cell to these digits. If that settles it, its peers lose the digit, and so on. */
    private void keep(int cell, int digits) {
        int left = candidates[cell] & digits;
        if (left == candidates[cell] || contradicted) {
            return;
        }
        candidates[cell] = left;
        if (left == 0) {
            Arrays.stream(shape.unitsOf()[cell]).forEach(this::fail);
        } else if (Integer.bitCount(left) == 1) {
            open--;
            for (int peer : shape.peers()[cell]) {
                if ((candidates[peer] & left) != 0) {
                    keep(peer, ~left);
                }
            }
        }
    }

    private void fail(int unit) {
        contradicted = true;
        shape.failures()[unit]++;
    }

    @Override
    public boolean isFull() {
        return open == 0;
    }

    @Override
    public void branchInto(MaskBoard guess) {
        int cell = mostTroubled();
        int digit = Integer.lowestOneBit(candidates[cell]);
        // A digit with two places is a narrower fork than such a cell, and on a sparse board it is where traps lie.
        int unit = Integer.bitCount(candidates[cell]) > 2 ? mostTroubledWithTwoPlaces() : -1;
        if (unit >= 0) {
            int forked = Integer.lowestOneBit(withTwoPlaces(unit));
            cell = Arrays.stream(shape.units()[unit]).filter(place -> (candidates[place] & forked) != 0).min()
                    .orElseThrow();
            digit = forked;
        }
        System.arraycopy(candidates, 0, guess.candidates, 0, candidates.length);
        guess.open = open;
        guess.contradicted = false;
        guess.keep(cell, digit);
        keep(cell, ~digit);
    }

    /**
     * The cell with the most failures in its units for each candidate. By candidates alone, a search of a large board
     * keeps guessing far from the trouble, and meets the same contradiction again and again.
     */
    private int mostTroubled() {
        int best = 0;
        double bestScore = -1;
        for (int cell = 0; cell < candidates.length; cell++) {
            int choices = Integer.bitCount(candidates[cell]);
            if (choices > 1) {
                double failures = 0;
                for (int unit : shape.unitsOf()[cell]) {
                    failures += shape.failures()[unit];
                }
                if (failures / (choices * choices) > bestScore) {
                    bestScore = failures / (choices * choices);
                    best = cell;
                }
            }
        }
        return best;
    }

    private int mostTroubledWithTwoPlaces() {
        int best = -1;
        for (int unit = 0; unit < shape.units().length; unit++) {
            if ((best < 0 || shape.failures()[unit] > shape.failures()[best]) && withTwoPlaces(unit) != 0) {
                best = unit;
            }
        }
        return best;
    }

    private int withTwoPlaces(int unit) {
        int once = 0;
        int twice = 0;
        int thrice = 0;
        for (int cell : shape.units()[unit]) {
            thrice |= twice & candidates[cell];
            twice |= once & candidates[cell];
            once |= candidates[cell];
        }
        return twice & ~thrice;
    }

    @Override
    public void copyDigitsTo(byte[] digits) {
        for (int cell = 0; cell < candidates.length; cell++) {
            digits[cell] = (byte) (Integer.numberOfTrailingZeros(candidates[cell]) + 1);
        }
    }

    /** Each cell's candidates, as bits from the lowest. */
    int[] masks() {
        return candidates.clone();
    }

    private static int[] numbers(List<Cell> cells, int size) {
        return cells.stream().mapToInt(cell -> (cell.row() - 1) * size + cell.column() - 1).toArray();
    }
}
