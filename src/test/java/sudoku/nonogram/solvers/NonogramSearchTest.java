package sudoku.nonogram.solvers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.nonogram.Clue;
import sudoku.nonogram.Grid;
import sudoku.nonogram.GridHistory;
import sudoku.nonogram.Line;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Nonogram;

class NonogramSearchTest {
    @Test
    void eachPuzzleOfThreeByFourHasAsManySolutionsAsThereArePicturesWithItsClues() {
        Map<Nonogram, Long> pictures = IntStream.range(1 << 12, 1 << 13)
                .mapToObj(bits -> Integer.toBinaryString(bits).substring(1).replace('0', '.').replace('1', '#'))
                .map(cells -> Nonogram.ofPicture(cells.replaceAll(".{4}", "$0\n")))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));

        pictures.forEach((puzzle, count) -> {
            List<Clue> turned = new ArrayList<>(puzzle.columns());
            Collections.rotate(turned, 1);
            Nonogram other = new Nonogram(puzzle.rows(), turned);
            Grid grid = new Grid(other);

            assertThat(NonogramSearch.of(new Grid(puzzle), 100).count()).isEqualTo(count);
            assertThat(NonogramSearch.of(grid, 100).count()).isEqualTo(pictures.getOrDefault(other, 0L));
            assertThat(NonogramSearch.solveInSteps(grid)).isEqualTo(pictures.containsKey(other));
        });
    }

    @Test
    void oneCellInEachLineCanBeLaidInAsManyWaysAsRooksCan() {
        Grid grid = rooks(6);

        assertThat(NonogramSearch.of(grid, 1_000).count()).isEqualTo(720);
        assertThat(NonogramSearch.of(grid, 7).count()).isEqualTo(7);
        assertThat(grid.unknowns()).isEqualTo(36);
        grid.set(2, 5, Mark.FILLED);
        assertThat(NonogramSearch.of(grid, 1_000).count()).isEqualTo(120);
        assertThat(NonogramSearch.of(grid, 1).solution()).get()
                .matches(found -> found.isSolved() && found.get(2, 5) == Mark.FILLED);
    }

    @ParameterizedTest
    @CsvSource({"62", "63", "100"})
    void linesTooLongForBitsAreSearchedToo(int width) {
        Nonogram puzzle = Nonogram.ofPicture("#".repeat(width - 3) + ".#.\n" + ".".repeat(width - 1) + "#");

        assertThat(NonogramSearch.of(new Grid(puzzle), 9).count()).isEqualTo(2);
        assertThat(NonogramSearch.of(new Grid(new Nonogram(puzzle.columns(), puzzle.rows())), 9).count()).isEqualTo(2);
    }

    @Test
    void theStepsSayWhenTheyProbeAndWhenTheyGuess() {
        Grid guessed = rooks(2);

        assertThat(NonogramSearch.solveInSteps(guessed)).isTrue();
        assertThat(guessed.history().toString()).startsWith("Guess: r1c1 is filled.");
        Grid fair = new Grid(new NonogramGenerator(10, 10, Needs.SEARCH).puzzle(new Random(1)));
        NonogramSearch.solveInSteps(fair);
        assertThat(fair.history().steps()).map(GridHistory.Step::reason).noneMatch(why -> why.startsWith("Guess"))
                .anyMatch(why -> why.matches("Probe: r\\d+c\\d+ is (filled|empty), or else .* (row|column) \\d+ .*"));
    }

    @Test
    void propagationNamesTheLineThatHasNoPlacement() {
        Grid grid = rooks(3);
        grid.set(1, 2, Mark.FILLED);
        grid.set(3, 2, Mark.FILLED);

        assertThat(Propagation.run(grid, LineRule.COMPLETE)).contains(Line.column(2));
    }

    @Test
    void anInterruptEndsIt() {
        Grid grid = rooks(20);
        Thread.currentThread().interrupt();

        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> NonogramSearch.of(grid, 1L << 60));
        assertThat(Thread.interrupted()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void aGeneratedPuzzleHasOneSolutionAndNeedsWhatWasOrdered(Needs needs) {
        for (int seed = 0; seed < 20; seed++) {
            Nonogram puzzle = new NonogramGenerator(12, 5 + seed / 2, needs).puzzle(new Random(seed));

            assertThat(puzzle.columns()).hasSize(12);
            assertThat(NonogramSearch.of(new Grid(puzzle), 2).count()).isOne();
            assertThat(finishes(LineRule.OVERLAP, puzzle)).isEqualTo(needs == Needs.OVERLAP);
            assertThat(finishes(LineRule.COMPLETE, puzzle)).isEqualTo(needs != Needs.SEARCH);
        }
    }

    private static boolean finishes(LineRule rule, Nonogram puzzle) {
        Grid grid = new Grid(puzzle);
        return Propagation.run(grid, rule).isEmpty() && grid.isSolved();
    }

    private static Grid rooks(int size) {
        return new Grid(new Nonogram(Collections.nCopies(size, Clue.of(1)), Collections.nCopies(size, Clue.of(1))));
    }
}
