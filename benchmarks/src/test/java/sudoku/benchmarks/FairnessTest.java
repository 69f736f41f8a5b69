package sudoku.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import aima.core.search.csp.ImprovedBacktrackingStrategy;
import csp.algorithms.Inference;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.puzzles.ReportPuzzles;

class FairnessTest {
    @Test
    void chocoIsGivenTheSameProblem() {
        assertThat(ChocoModel.count(ReportPuzzles.PROBLEM_2.board(), 2)).isEqualTo(1);
        assertThat(ChocoModel.count(Board.empty(4), 1000)).isEqualTo(288);
    }

    @Test
    void theGeneralSolversAreGivenTheSameProblems() {
        String puzzle = ReportPuzzles.PROBLEM_2.givens();
        assertThat(List.of(new GeneralSolver.Ours(Inference.mac()), new ChocoSolver(),
                new AimaSolver(ImprovedBacktrackingStrategy.Inference.FORWARD_CHECKING),
                new AimaSolver(ImprovedBacktrackingStrategy.Inference.AC3))).allSatisfy(solver -> {
                    assertThat(solver.countQueens(8)).isEqualTo(92);
                    assertThat(solver.solve(puzzle)).startsWith("758412693914638527");
                });
    }

    @Test
    void contestantsTakeTurnsAndAreComparedByTheirMedians() throws Exception {
        Iterator<Double> results = List.of(10.0, 1.0, 900.0, 5.0, 20.0, 4.0).iterator();
        assertThat(new Race().enter("ours", results::next).enter("theirs", results::next).run(3, "laps"))
                .containsSubsequence("ours", "20.0 laps (10.0 to 900.0)", "theirs", "4.0 laps", "ours: 5.00 times");
    }
}
