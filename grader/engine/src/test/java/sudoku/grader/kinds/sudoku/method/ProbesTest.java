package sudoku.grader.kinds.sudoku.method;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.Board;
import sudoku.Clash;
import sudoku.fast.FastSolver;
import sudoku.logic.LogicSolver;
import sudoku.logic.Rating;
import sudoku.methods.Backtracking;
import sudoku.puzzles.ReportPuzzles;

class ProbesTest {
    @Test
    void eachStallProbeTellsAllSixteenCombinationsApart() {
        assertThat(Probes.STALLS).hasSize(3).allSatisfy(probe -> assertThat(SingleSkills.combinations().stream()
                .map(singles -> SingleSkills.stall(probe, singles))).hasSize(16).doesNotHaveDuplicates());
    }

    @Test
    void logicCannotStartOnTheFourCellsAndSinglesNotOnTheirOwnProbe() {
        Board twoWays = Board.parse(Probes.TWO_WAYS);
        assertThat(new FastSolver().count(twoWays, 9)).isEqualTo(2);
        assertThat(new LogicSolver().run(twoWays).deductions()).isEmpty();
        assertThat(SingleSkills.stall(Probes.BEYOND_SINGLES, SingleSkills.ALL)).isEqualTo(Probes.BEYOND_SINGLES);
    }

    @Test
    void noAnswerToAPuzzleOfTheReportFillsTheFourCells() {
        assertThat(ReportPuzzles.ALL).extracting(puzzle -> new FastSolver().solutions(puzzle.givens(), 1).first().get())
                .noneMatch(answer -> answer.matches(Probes.TWO_WAYS));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 9, 16, 25})
    void theNearlyFullBoardsBreakNoRuleAndHaveOneSolutionOrNone(int size) {
        assertThat(Clash.find(Board.parse(Probes.nearlyFullWithNoSolution(size)))).isEmpty();
        assertThat(new FastSolver().count(Board.parse(Probes.nearlyFullWithNoSolution(size)), 9)).isZero();
        assertThat(new FastSolver().count(Board.parse(Probes.nearlyFull(size)), 9)).isOne();
    }

    @Test
    void theHardProbeIsBeyondLogicYetQuickToBacktrack() {
        assertThat(Rating.of(Board.parse(Probes.BEYOND_LOGIC))).hasToString("search");
        assertThat(new Backtracking().run(Board.parse(Probes.BEYOND_LOGIC)).guesses()).isLessThan(5_000);
    }
}
