package sudoku.fast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import sudoku.Board;
import sudoku.Cell;
import sudoku.methods.CellChoice;
import sudoku.methods.HiddenSingles;
import sudoku.methods.RandomPuzzles;
import sudoku.methods.Search;
import sudoku.puzzles.Generator;
import sudoku.puzzles.Order;
import sudoku.puzzles.ReportPuzzles;

@StatisticsReport(onFailureOnly = true)
class FastSolverTest {
    private static final FastSolver FAST = new FastSolver();
    private static final Search PLAIN = new Search(new HiddenSingles(), CellChoice.FEWEST_CANDIDATES);

    /** Fair puzzles as they are, with a given less, or with any digit more: one that clashes, too. */
    @Provide
    Arbitrary<Board> boards() {
        return Arbitraries.randomValue(source -> {
            Random random = new Random(source.nextLong());
            int size = random.nextInt(5) == 0 ? 4 : 9;
            int[][] digits = new Generator(size, Order.ANYTHING, random.nextLong()).puzzle(1).board().toArray();
            for (int change = random.nextInt(4); change > 0; change--) {
                int digit = random.nextBoolean() ? 0 : 1 + random.nextInt(size);
                digits[random.nextInt(size)][random.nextInt(size)] = digit;
            }
            return random.nextInt(6) == 0 ? RandomPuzzles.strewn(size, random) : Board.of(digits);
        });
    }

    @Property(seed = "1994", tries = 600)
    void agreesWithPlainSearch(@ForAll("boards") Board board) {
        long count = PLAIN.count(board, 12);
        Statistics.label("solutions").collect(Math.min(count, 2)).coverage(coverage -> {
            for (long kind = 0; kind <= 2; kind++) {
                coverage.check(kind).count(cases -> cases >= 50);
            }
        });
        assertThat(FAST.count(board, 12)).isEqualTo(count);
        Board solved = board.copy();
        FAST.solve(solved);
        assertThat(solved.toLine()).matches(board.toLine());
        assertThat(count == 0 ? solved.toLine().equals(board.toLine()) : solved.isSolved()).isTrue();
    }

    @Property(seed = "1994", tries = 6)
    void solvesLargeBoards(@ForAll boolean largest, @ForAll long seed) {
        RandomPuzzles.Proper proper = RandomPuzzles.proper(largest ? 25 : 16, new Random(seed));
        Solutions solutions = FAST.solutions(proper.board().toLine(), 2);
        assertThat(solutions.count()).isEqualTo(1);
        assertThat(solutions.first()).contains(proper.solution().toLine());
    }

    @Property(seed = "1994", tries = 300)
    void learningFindsEachSolutionOnce(@ForAll("boards") Board board) {
        byte[] digits = new byte[board.cells().size()];
        String givens = board.toLine().replace('.', '0');
        IntStream.range(0, digits.length).forEach(cell -> digits[cell] = (byte) (givens.charAt(cell) - '0'));
        MaskBoard start = MaskBoard.ofSize(board.size()).get();
        start.load(digits);
        Set<String> found = new HashSet<>();
        if (start.deduce()) {
            LearningSearch search = new LearningSearch(start.masks());
            while (found.size() < 12 && search.next(digits)) {
                String line = IntStream.range(0, digits.length).mapToObj(cell -> "" + digits[cell])
                        .collect(Collectors.joining());
                assertThat(line).matches(board.toLine()).matches(found::add, "new");
                assertThat(Board.parse(line).isSolved()).isTrue();
            }
        }
        assertThat(found).hasSize((int) FAST.count(board, 12));
    }

    @Example
    void solvesALargeBoardOfTheHardestDensity() {
        Random random = new Random(2);
        String puzzle = RandomPuzzles.proper(25, random).solution().toLine().chars()
                .mapToObj(digit -> random.nextInt(100) < 45 ? Character.toString(digit) : ".")
                .collect(Collectors.joining());

        Solutions solutions = FAST.solutions(puzzle, 2);

        assertThat(solutions.guesses()).as("enough to need learning").isGreaterThan(1_000);
        assertThat(solutions.first().orElseThrow()).matches(puzzle).matches(line -> Board.parse(line).isSolved());
    }

    @Example
    void fillsAnEmptyBoardOfEverySize() {
        for (int size : new int[] {4, 9, 16, 25}) {
            Board board = Board.empty(size);
            FAST.solve(board);
            assertThat(board.isSolved()).isTrue();
        }
    }

    @Example
    void seesThatThreeDigitsDoNotFitTwoCellsOfASparseLargeBoard() {
        Board board = Board.empty(16);
        for (int column = 1; column <= 3; column++) {
            for (int digit = 1; digit <= 3; digit++) {
                board.place(new Cell(4 * (column - 1) + digit, column), digit);
            }
        }
        board.place(new Cell(13, 4), 4);
        board.place(new Cell(14, 4), 5);
        assertThat(FAST.solutions(board.toLine(), 1)).satisfies(solutions -> {
            assertThat(solutions.count()).isZero();
            assertThat(solutions.guesses()).isLessThan(10);
        });
    }

    @Example
    void countsUpToTheLimit() {
        assertThat(FAST.count(Board.empty(4), 1000)).isEqualTo(288);
        assertThat(FAST.count(Board.empty(9), 5000)).isEqualTo(5000);
        assertThat(FAST.count(ReportPuzzles.PROBLEM_1.board(), 0)).isZero();
    }

    @Example
    void keepsToTheDigitsThatArePlaced() {
        Board board = ReportPuzzles.PROBLEM_1.board();
        board.place(new Cell(1, 1), 6);
        assertThat(FAST.count(board, 1)).isZero();
    }

    @Example
    void aProofOfUniquenessMayRunOutOfGuesses() {
        String hard = new Generator(9, Order.SEARCH, 1).puzzle(1).givens();
        long guesses = FAST.solutions(hard, 2).guesses();
        assertThat(FAST.provesUnique(hard, guesses)).isTrue();
        assertThat(FAST.provesUnique(hard, guesses - 1)).isFalse();
    }

    @Example
    void refusesALineThatIsNoPuzzle() {
        assertThatIllegalArgumentException().isThrownBy(() -> FAST.solutions("123", 1)).withMessageContaining("has 3");
        assertThatIllegalArgumentException().isThrownBy(() -> FAST.solutions("A" + ".".repeat(80), 1))
                .withMessageContaining("'A'");
    }

    @Example
    void stopsWhenInterrupted() {
        String empty = Board.empty(9).toLine();
        Thread.currentThread().interrupt();
        try {
            assertThatExceptionOfType(CancellationException.class)
                    .isThrownBy(() -> FAST.solutions(empty, Long.MAX_VALUE));
        } finally {
            Thread.interrupted();
        }
        assertThat(FAST.count(ReportPuzzles.PROBLEM_2.board(), 2)).isEqualTo(1);
    }
}
