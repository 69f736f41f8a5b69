package sudoku.methods;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.methods.RandomPuzzles.Proper;

@StatisticsReport(onFailureOnly = true)
class MethodPropertiesTest {
    private static final String SEED = "1994";
    private static final List<Method> DEDUCING = List.of(new BoxScan(), new CellDomains(), new UnitDomains(),
            new HiddenSingles(), PartialDomains.asDescribed(), PartialDomains.reconstructed());
    private static final List<Method> GUESSING = List.of(new GenerateAndTest(5_000), new Backtracking(20_000),
            new Search(), new Search(new HiddenSingles(), CellChoice.FIRST_EMPTY));

    @Provide
    Arbitrary<Proper> properPuzzles() {
        return Arbitraries.of(4, 9, 9, 9, 9, 9, 9, 9, 16, 25).withoutEdgeCases().flatMap(size -> Arbitraries
                .randomValue(random -> RandomPuzzles.proper(size, new Random(random.nextLong()))));
    }

    @Provide
    Arbitrary<Board> anyBoards() {
        return Arbitraries.oneOf(
                properPuzzles().map(Proper::board),
                Arbitraries.randomValue(random -> RandomPuzzles.strewn(random.nextBoolean() ? 4 : 9, random)));
    }

    @Provide
    Arbitrary<Board> smallBoards() {
        return Arbitraries.randomValue(random -> RandomPuzzles.strewn(4, random));
    }

    @Property(seed = SEED, tries = 100)
    void noDeducingMethodEverPlacesAWrongDigit(@ForAll("properPuzzles") Proper puzzle) {
        for (Method method : DEDUCING) {
            Run run = method.run(puzzle.board().copy());
            assertThat(run.ending()).isIn(Ending.SOLVED, Ending.STUCK);
            assertThat(run.board().history().moves())
                    .allMatch(move -> move.digit() == puzzle.solution().digitAt(move.cell()));
        }
    }

    @Property(seed = SEED, tries = 100)
    void noGuessingMethodLeavesAWrongDigit(@ForAll("properPuzzles") Proper puzzle) {
        for (Method method : GUESSING) {
            Run run = method.run(puzzle.board().copy());
            Board expected = run.ending() == Ending.OUT_OF_BUDGET ? puzzle.board() : puzzle.solution();
            assertThat(run.board().toLine()).isEqualTo(expected.toLine());
        }
    }

    @Property(seed = SEED)
    void cellAndUnitDomainsStopAtTheSameBoardByTheSameSteps(@ForAll("anyBoards") Board board) {
        Run byCells = new CellDomains().run(board.copy());
        Run byUnits = new UnitDomains().run(board.copy());
        assertThat(byUnits.board().toLine()).isEqualTo(byCells.board().toLine());
        assertThat(byUnits.cycles()).isEqualTo(byCells.cycles());
        assertThat(byUnits.ending()).isEqualTo(byCells.ending());
        Statistics.label("ending").collect(byCells.ending());
        Statistics.label("ending").coverage(coverage -> {
            coverage.check(Ending.SOLVED).count(count -> count >= 10);
            coverage.check(Ending.STUCK).count(count -> count >= 10);
            coverage.check(Ending.CONTRADICTION).count(count -> count >= 10);
        });
    }

    @Property(seed = SEED, tries = 100)
    void eachStepIsTrueOfTheBoardAtTheStartOfItsCycle(@ForAll("anyBoards") Board board) {
        for (Method method : DEDUCING) {
            Board replayed = board.copy();
            for (Cycle cycle : method.run(board.copy()).cycles()) {
                cycle.steps().forEach(step -> assertJustified(step, replayed));
                cycle.steps().forEach(step -> step.applyTo(replayed));
            }
            assertThat(Clash.find(replayed)).isEmpty();
        }
    }

    @Property(seed = SEED)
    void searchFindsASolutionExactlyWhenBacktrackingDoes(@ForAll("smallBoards") Board board) {
        boolean solvable = new Backtracking().run(board.copy()).isSolved();
        Run run = new Search().run(board.copy());
        assertThat(run.ending()).isEqualTo(solvable ? Ending.SOLVED : Ending.CONTRADICTION);
        assertThat(run.board().isSolved()).isEqualTo(solvable);
        assertThat(run.steps()).hasSameSizeAs(run.board().history().standing());
        assertThat(new Search().count(board, 1)).isEqualTo(solvable ? 1 : 0);
    }

    private static void assertJustified(Step step, Board board) {
        assertThat(step.candidates()).isEqualTo(CellDomains.candidates(board, step.cell()));
        if (step.rule() == Rule.NAKED_SINGLE) {
            assertThat(step.candidates()).containsExactly(step.digit());
        } else {
            List<Cell> places = step.unit().orElseThrow().cells().stream()
                    .filter(cell -> board.isEmpty(cell) && CellDomains.candidates(board, cell).contains(step.digit()))
                    .toList();
            assertThat(places).containsExactly(step.cell());
        }
    }
}
