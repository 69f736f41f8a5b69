package sudoku.methods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sudoku.puzzles.ReportPuzzles.PROBLEMS;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_1;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.Board;
import sudoku.Unit;
import sudoku.puzzles.ReportPuzzles;

/** What each method achieves on the report's puzzles. */
class ReportFiguresTest {
    @ParameterizedTest
    @CsvSource({
        "figure-1,  35, 182657493596384721374192658258769314913428576647513289429876135835241967761935842",
        "problem-1, 37, 765184329834259761921673548196528473372491685548367912217936854483715296659842137",
        "problem-2, 24, 758412693914638527236597814183726945569184372427359168841975236375261489692843751",
        "problem-3, 26, 897513426124698357563472891789256143456139782312784569945361278671825934238947615",
    })
    void eachPuzzleHasItsGivensAndOneSolution(String name, int givens, String solution) {
        Board board = ReportPuzzles.named(name).orElseThrow().board();
        assertThat(board.cells()).filteredOn(board::isGiven).hasSize(givens);
        assertThat(new Search().count(board, 2)).isEqualTo(1);
        assertThat(new Search().run(board).board().toLine()).isEqualTo(solution);
    }

    static Stream<Arguments> cellsLeft() {
        return Stream.of(
                arguments(new BoxScan(), List.of(0, 51, 48)),
                arguments(new CellDomains(), List.of(0, 56, 54)),
                arguments(new UnitDomains(), List.of(0, 56, 54)),
                arguments(new HiddenSingles(), List.of(0, 0, 0)),
                arguments(new Search(), List.of(0, 0, 0)),
                arguments(new Backtracking(), List.of(0, 0, 0)),
                arguments(PartialDomains.asDescribed(), List.of(0, 46, 44)),
                arguments(PartialDomains.reconstructed(), List.of(0, 36, 0)),
                // A box scan finds the hidden singles of boxes, so these are the fifth row's rules by another route.
                arguments(new HiddenSingles(Set.of(Unit.Kind.BOX)), List.of(0, 46, 44)),
                arguments(new HiddenSingles(Set.of(Unit.Kind.BOX, Unit.Kind.ROW)), List.of(0, 36, 0)),
                arguments(new HiddenSingles(Set.of(Unit.Kind.BOX, Unit.Kind.COLUMN)), List.of(0, 0, 44)));
    }

    @ParameterizedTest
    @MethodSource
    void cellsLeft(Method method, List<Integer> expected) {
        List<Run> runs = PROBLEMS.stream().map(problem -> method.run(problem.board())).toList();
        assertThat(runs).extracting(run -> run.board().emptyCells().size()).isEqualTo(expected);
        assertThat(runs).extracting(Run::ending)
                .isEqualTo(expected.stream().map(left -> left == 0 ? Ending.SOLVED : Ending.STUCK).toList());
    }

    @Test
    void cellDomainsFinishProblem1InSevenCycles() {
        assertThat(new CellDomains().run(PROBLEM_1.board())).hasToString("Solved after 7 cycles.");
    }

    @Test
    void hiddenSinglesTakeFiveTenAndTenCycles() {
        assertThat(PROBLEMS).extracting(problem -> new HiddenSingles().run(problem.board()).cycles().size())
                .containsExactly(5, 10, 10);
    }

    @Test
    void generateAndTestGetsNowhereWithThe44EmptyCellsOfProblem1() {
        Run run = new GenerateAndTest(100_000).run(PROBLEM_1.board());
        assertThat(run).hasToString("Out of budget after 100,000 guesses.");
        assertThat(run.board().emptyCells()).hasSize(44);
    }
}
