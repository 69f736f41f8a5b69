package sudoku.fast;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import sudoku.Board;
import sudoku.SolutionCounter;
import sudoku.Solver;

/**
 * Solves and counts, and gives no reasons. It takes microseconds for a 9×9 puzzle, so the methods that take a line of
 * text are there to spare the cost of a {@link Board}. One instance can serve any number of threads, and an interrupt
 * ends a call with {@link java.util.concurrent.CancellationException}.
 *
 * <pre>{@code
 * Board board = ReportPuzzles.PROBLEM_2.board();
 * FastSolver solver = new FastSolver();
 * solver.count(board, 2);    // 1, so the solution is unique
 * solver.solve(board);
 * }</pre>
 */
public final class FastSolver implements Solver, SolutionCounter {
    private static final byte[] SYMBOLS = ".123456789ABCDEFGHIJKLMNOP".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] DIGIT_OF_SYMBOL = digitsOfSymbols();

    private static final int LARGEST_WITHOUT_LEARNING = 81;
    private static final long GUESSES_BEFORE_LEARNING = 1_000;
    private static final long MOST_BY_LEARNING = 100;

    /** Each thread keeps an explorer for each size that it has met, by box size. */
    private static final ThreadLocal<Explorer<?>[]> EXPLORERS = ThreadLocal.withInitial(() -> new Explorer<?>[6]);

    /** Fills in a solution, of several the first found. With none, it leaves the board as it is. */
    @Override
    public void solve(Board board) {
        solutions(board.toLine(), 1).first().ifPresent(solution -> board.fill(Board.parse(solution).toArray()));
    }

    @Override
    public long count(Board board, long limit) {
        return solutions(board.toLine(), limit).count();
    }

    /**
     * Looks for up to {@code limit} solutions. A limit of 2 tells whether a puzzle has exactly one.
     *
     * @param line a puzzle as {@link Board#toLine} writes it; an empty cell may also be {@code 0}
     */
    public Solutions solutions(String line, long limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("The limit of a count cannot be negative, but is " + limit + ".");
        }
        Explorer<?> explorer = explorerOf(line);
        long budget = line.length() <= LARGEST_WITHOUT_LEARNING ? Long.MAX_VALUE : GUESSES_BEFORE_LEARNING;
        long count = explorer.count(limit, budget);
        if (explorer.guesses() <= budget) {
            return solutionsIn(explorer, count);
        }
        // Learning finds a few solutions far sooner, and plain search lists many far sooner.
        Solutions few = count >= MOST_BY_LEARNING ? solutionsIn(explorer, count)
                : byLearning(line, Math.min(limit, MOST_BY_LEARNING));
        return few.count() < MOST_BY_LEARNING || few.count() == limit ? few
                : solutionsIn(explorer, explorerOf(line).count(limit, Long.MAX_VALUE));
    }

    private static Solutions solutionsIn(Explorer<?> explorer, long count) {
        return new Solutions(count, count == 0 ? Optional.empty() : Optional.of(lineOf(explorer.digits())),
                explorer.guesses());
    }

    /** Takes a puzzle that singles do not refute. */
    private static Solutions byLearning(String line, long limit) {
        int size = (int) Math.sqrt(line.length());
        byte[] digits = new byte[line.length()];
        read(line, size, digits);
        MaskBoard start = MaskBoard.ofSize(size).get();
        start.load(digits);
        start.deduce();
        LearningSearch search = new LearningSearch(start.masks());
        Optional<String> first = Optional.empty();
        long count = 0;
        while (count < limit && search.next(digits)) {
            first = count++ == 0 ? Optional.of(lineOf(digits)) : first;
        }
        return new Solutions(count, first, GUESSES_BEFORE_LEARNING + search.guesses());
    }

    /** Whether this many guesses are enough to show that the puzzle has exactly one solution. */
    public boolean provesUnique(String line, long guesses) {
        Explorer<?> explorer = explorerOf(line);
        return explorer.count(2, guesses) == 1 && explorer.guesses() <= guesses;
    }

    private static Explorer<?> explorerOf(String line) {
        int boxSize = switch (line.length()) {
            case 16 -> 2;
            case 81 -> 3;
            case 256 -> 4;
            case 625 -> 5;
            default -> throw new IllegalArgumentException(
                    "A puzzle's line has 16, 81, 256 or 625 characters, but this has " + line.length() + ".");
        };
        int size = boxSize * boxSize;
        Explorer<?>[] explorers = EXPLORERS.get();
        if (explorers[boxSize] == null) {
            explorers[boxSize] =
                    size == 9 ? new Explorer<>(size, BandBoard::new) : new Explorer<>(size, MaskBoard.ofSize(size));
        }
        read(line, size, explorers[boxSize].digits());
        return explorers[boxSize];
    }

    private static void read(String line, int size, byte[] digits) {
        for (int cell = 0; cell < digits.length; cell++) {
            char symbol = line.charAt(cell);
            if (symbol >= DIGIT_OF_SYMBOL.length || DIGIT_OF_SYMBOL[symbol] > size) {
                throw new IllegalArgumentException("'" + symbol + "' is not a digit of a board of size " + size + ".");
            }
            digits[cell] = DIGIT_OF_SYMBOL[symbol];
        }
    }

    private static String lineOf(byte[] digits) {
        byte[] line = new byte[digits.length];
        for (int cell = 0; cell < line.length; cell++) {
            line[cell] = SYMBOLS[digits[cell]];
        }
        return new String(line, StandardCharsets.ISO_8859_1);
    }

    private static byte[] digitsOfSymbols() {
        byte[] digits = new byte[256];
        Arrays.fill(digits, Byte.MAX_VALUE);
        for (byte digit = 0; digit < SYMBOLS.length; digit++) {
            digits[SYMBOLS[digit]] = digit;
        }
        digits['0'] = 0;
        return digits;
    }
}
