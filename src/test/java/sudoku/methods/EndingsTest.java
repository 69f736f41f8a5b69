package sudoku.methods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_1;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_2;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.Board;
import sudoku.Cell;

/** The ways in which a run ends other than by solving a proper puzzle. */
class EndingsTest {
    static List<Method> methods() {
        return List.of(new GenerateAndTest(), new Backtracking(), new BoxScan(), new CellDomains(), new UnitDomains(),
                new HiddenSingles(), new Search(), PartialDomains.asDescribed(), PartialDomains.reconstructed());
    }

    @ParameterizedTest
    @MethodSource("methods")
    void clashingGivensAreAContradictionThatNamesTheCells(Method method) {
        Run run = method.run(Board.parse("1... .1.. .... ...."));
        assertThat(run).hasToString("No solution: box 1 has 1 at both r1c1 and r2c2.");
        assertThat(run.contradiction().orElseThrow().cells()).containsExactly(new Cell(1, 1), new Cell(2, 2));
    }

    @ParameterizedTest
    @MethodSource("methods")
    void aBoardThatBreaksNoRuleYetCannotBeFinishedIsAContradiction(Method method) {
        Board board = Board.parse("123. .4.1 21.. ...4");
        assertThat(method.run(board).ending()).isEqualTo(Ending.CONTRADICTION);
        assertThat(board.history().standing()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("methods")
    void aSolvedBoardNeedsNoWork(Method method) {
        assertThat(method.run(Board.parse("1234 3412 2143 4321"))).hasToString("Solved at once.");
    }

    @Test
    void eachContradictionSaysWhatWentWrong() {
        assertThat(new CellDomains().run(Board.parse("123. .... .... ...4")))
                .hasToString("No solution: r1c4 has no candidate left.");
        assertThat(new BoxScan().run(Board.parse("23.. ...1 .... ....")))
                .hasToString("No solution: box 1 has no place left for 1.");
        assertThat(new CellDomains().run(Board.parse("12.. ...4 .... ..4.")))
                .hasToString("No solution: r1c3 and its peer r1c4 would both have to be 3.");
        assertThat(new BoxScan().run(Board.parse(".3.. ..12 .... ....")))
                .hasToString("No solution: r1c1 would have to be both 1 and 2.");
    }

    @Test
    void generateAndTestFinishesA4x4WithTheFewestGivensPossible() {
        Board board = Board.parse("...3 .4.. ..2. 1...");
        assertThat(new Search().count(board, 2)).isEqualTo(1);
        assertThat(new GenerateAndTest().run(board).ending()).isEqualTo(Ending.SOLVED);
        assertThat(board.isSolved()).isTrue();
    }

    @Test
    void aBudgetThatJustSufficesIsEnoughAndOneLessIsNot() {
        long needed = new Backtracking().run(PROBLEM_2.board()).guesses();
        assertThat(new Backtracking(needed).run(PROBLEM_2.board()).isSolved()).isTrue();
        Run run = new Backtracking(needed - 1).run(PROBLEM_2.board());
        assertThat(run.ending()).isEqualTo(Ending.OUT_OF_BUDGET);
        assertThat(run.board().toLine()).isEqualTo(PROBLEM_2.givens());
        assertThatIllegalArgumentException().isThrownBy(() -> new GenerateAndTest(0)).withMessageContaining("is 0");
    }

    @Test
    void searchCountsUpToTheLimitAndLeavesTheBoardAlone() {
        Board empty = Board.empty(4);
        assertThat(new Search().count(empty, 1_000)).isEqualTo(288);
        assertThat(new Search().count(empty, 7)).isEqualTo(7);
        assertThat(new Search().count(empty, 0)).isZero();
        assertThat(empty.history().count()).isZero();
    }

    static List<Runnable> longLoops() {
        return List.of(
                () -> new GenerateAndTest(Long.MAX_VALUE).run(PROBLEM_1.board()),
                () -> new Backtracking().run(Board.empty(25)),
                () -> new Search().count(Board.empty(9), Long.MAX_VALUE));
    }

    @ParameterizedTest
    @MethodSource("longLoops")
    @Timeout(60)
    void aLongLoopStopsWhenInterrupted(Runnable loop) throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            started.countDown();
            loop.run();
            return true;
        });
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        started.await();
        thread.join(50);
        thread.interrupt();
        assertThatExceptionOfType(ExecutionException.class).isThrownBy(task::get)
                .withCauseInstanceOf(CancellationException.class);
    }
}
