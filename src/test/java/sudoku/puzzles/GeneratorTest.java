package sudoku.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Unit;
import sudoku.fast.FastSolver;
import sudoku.logic.Rating;
import sudoku.methods.CellChoice;
import sudoku.methods.HiddenSingles;
import sudoku.methods.Search;

class GeneratorTest {
    private static final Search SEARCH = new Search(new HiddenSingles(), CellChoice.FEWEST_CANDIDATES);

    @ParameterizedTest
    @CsvSource({"9, naked single, naked single", "9, needs hidden singles in boxes, hidden single in a box",
        "9, needs a pair, (naked|hidden) pair", "9, locked-candidates, pointing|claiming", "9, XY-Wing, XY-Wing",
        "9, needs search, search", "4, anything, naked single", "16, hidden-single, hidden single.*",
        "25, naked-single, naked single"})
    void makesWhatIsOrdered(int size, String order, String rating) {
        Generator generator = new Generator(size, Order.named(order).orElseThrow(), 7);
        for (int number = 1; number <= (size > 9 ? 1 : 5); number++) {
            Board board = generator.puzzle(number).board();
            assertThat(Rating.of(board).toString()).matches(rating);
            assertThat(SEARCH.count(board, 2)).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"rows, COLUMN", "columns, ROW"})
    void aKindOfHiddenSingleThatIsNeededCannotBeReplacedByTheOthers(String kind, Unit.Kind other) {
        Generator generator = new Generator(9, Order.named("needs hidden singles in " + kind).orElseThrow(), 7);
        for (int number = 1; number <= 10; number++) {
            Puzzle puzzle = generator.puzzle(number);
            assertThat(new HiddenSingles().run(puzzle.board()).isSolved()).isTrue();
            assertThat(new HiddenSingles(Set.of(other, Unit.Kind.BOX)).run(puzzle.board()).isSolved()).isFalse();
        }
    }

    @Test
    void aPuzzleMadeToNoOrderHasNoGivenToSpare() {
        Board puzzle = new Generator(9, Order.ANYTHING, 3).puzzle(1).board();
        assertThat(puzzle.cells().stream().filter(puzzle::isGiven)).isNotEmpty()
                .allMatch(given -> SEARCH.count(without(puzzle, given), 2) == 2);
    }

    @Test
    void seedsAndNumbersGiveDifferentPuzzles() {
        assertThat(LongStream.range(0, 100)
                .mapToObj(index -> new Generator(9, Order.ANYTHING, index / 10).puzzle(index % 10).givens()))
                .doesNotHaveDuplicates();
    }

    @Test
    void everySmallSolutionComesUp() {
        Random random = new Random(1);
        assertThat(LongStream.range(0, 5000).mapToObj(index -> RandomSolution.line(4, random)).distinct())
                .hasSize(288).allMatch(line -> Board.parse(line).isSolved());
    }

    @Test
    void anOrderThatCannotBeMetEnds() {
        assertThatExceptionOfType(UnmetOrderException.class)
                .isThrownBy(() -> new Generator(4, Order.SEARCH, 1, 50).puzzle(1))
                .withMessageStartingWith("Found no 4×4 puzzle that needs search in 50 attempts.");
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 9, 16})
    void aSymmetryCarriesThePuzzleAndItsSolutionAlong(int size) {
        Puzzle puzzle = new Generator(size, Order.ANYTHING, 5).puzzle(1);
        Random random = new Random(5);
        for (Symmetry symmetry : List.of(Symmetry.random(size, random), Symmetry.random(size, random))) {
            assertThat(symmetry.apply(puzzle).givens()).isNotEqualTo(puzzle.givens());
            assertThat(solved(symmetry.apply(puzzle))).isEqualTo(symmetry.apply(solved(puzzle)));
        }
        assertThat(Symmetry.relabelling(size, random).apply(puzzle).board().emptyCells())
                .isEqualTo(puzzle.board().emptyCells());
    }

    private static Puzzle solved(Puzzle puzzle) {
        return new Puzzle(puzzle.name(), new FastSolver().solutions(puzzle.givens(), 1).first().orElseThrow());
    }

    private static Board without(Board puzzle, Cell given) {
        int[][] digits = puzzle.toArray();
        digits[given.row() - 1][given.column() - 1] = 0;
        return Board.of(digits);
    }
}
