package sudoku.puzzles;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import sudoku.Board;
import sudoku.fast.FastSolver;
import sudoku.internal.Seeds;
import sudoku.logic.LogicSolver;
import sudoku.logic.Technique;

/**
 * Makes puzzles with one solution, to order. It takes givens out of a random solution for as long as the solution stays
 * the only one, then puts the last ones back until the puzzle is no harder than ordered. If it is then too easy, it
 * starts again.
 *
 * <p>Each puzzle depends only on the seed and its own number, so they can be made in any order and on any thread.
 *
 * <pre>{@code
 * Generator generator = new Generator(9, Order.needing(Technique.X_WING), 1994);
 * Rating.of(generator.puzzle(1).board());    // X-Wing
 * }</pre>
 *
 * @param attempts how many solutions to try for one puzzle before giving up
 */
public record Generator(int size, Order order, long seed, int attempts) {
    private static final FastSolver SOLVER = new FastSolver();

    /** Above 9×9 a proof of uniqueness can take hours, so a given stays unless the proof is this short. */
    private static final int GUESSES_WHEN_LARGE = 30;

    public Generator {
        Board.empty(size);
        if (attempts < 1) {
            throw new IllegalArgumentException("A generator needs at least one attempt, not " + attempts + ".");
        }
    }

    /** A generator that gives up on a puzzle after some twenty seconds' worth of attempts. */
    public Generator(int size, Order order, long seed) {
        this(size, order, seed, switch (size) {
            case 16 -> 200;
            case 25 -> 20;
            default -> 20_000;
        });
    }

    /**
     * The puzzle with this number.
     *
     * @throws UnmetOrderException if every attempt fails
     */
    public Puzzle puzzle(long number) {
        Random random = Seeds.randomFor(seed, number);
        for (int attempt = 0; attempt < attempts; attempt++) {
            Optional<String> givens = carve(RandomSolution.line(size, random), random);
            if (givens.isPresent()) {
                return new Puzzle("seed " + seed + ", puzzle " + number, givens.get());
            }
        }
        throw new UnmetOrderException(this);
    }

    private Optional<String> carve(String solution, Random random) {
        char[] cells = solution.toCharArray();
        Deque<Integer> emptied = new ArrayDeque<>();
        for (int cell : Symmetry.shuffled(cells.length, random)) {
            cells[cell] = '.';
            if (SOLVER.provesUnique(new String(cells), size <= 9 ? Long.MAX_VALUE : GUESSES_WHEN_LARGE)) {
                emptied.push(cell);
            } else {
                cells[cell] = solution.charAt(cell);
            }
        }
        while (order.enough().isPresent() && !finishes(order.enough().get(), cells) && !emptied.isEmpty()) {
            int cell = emptied.pop();
            cells[cell] = solution.charAt(cell);
        }
        return emptied.isEmpty() || finishes(order.tooFew(), cells) ? Optional.empty() : Optional.of(new String(cells));
    }

    private static boolean finishes(Set<Technique> techniques, char[] cells) {
        return !techniques.isEmpty() && new LogicSolver(techniques).run(Board.parse(new String(cells))).isSolved();
    }
}
