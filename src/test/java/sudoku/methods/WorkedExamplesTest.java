package sudoku.methods;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.puzzles.ReportPuzzles.FIGURE_1;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;

/** The examples that the report works through in its Figure 1. */
class WorkedExamplesTest {
    private static final Cell A = new Cell(1, 1);
    private static final Cell B = new Cell(6, 5);
    private static final Cell C = new Cell(7, 7);
    private static final Cell D = new Cell(9, 3);
    private static final Cell E = new Cell(5, 2);

    private final Board board = FIGURE_1.board();

    @Test
    void scanningForOnesGivesABAndCThenDThenE() {
        Run run = new BoxScan(DigitSet.of(1)).run(board);
        assertThat(run.cycles()).extracting(cycle -> cycle.steps().stream().map(Step::cell).toList())
                .containsExactly(List.of(A, B, C), List.of(D), List.of(E));
        assertThat(run.steps()).allMatch(step -> step.digit() == 1 && step.rule() == Rule.BOX_SCAN);
    }

    @Test
    void onlyAOfTheFiveBlanksOfBox1CanTakeAOne() {
        assertThat(board.box(1).cells()).filteredOn(board::isEmpty).hasSize(5);
        assertThat(BoxScan.places(board, board.box(1), 1)).containsExactly(A);
    }

    @Test
    void theDomainOfAIsWhatItsThreeUnitsAllLack() {
        List<DigitSet> lacking = board.unitsOf(A).stream().map(unit -> UnitDomains.lacking(board, unit)).toList();
        assertThat(lacking).hasToString("[{1,3,4,5,6}, {1,2,4,7,9}, {1,4,6,7,9}]");
        assertThat(new UnitDomains().domains(board).candidates(A)).isEqualTo(DigitSet.of(1, 4));
    }

    @Test
    void theDomainsOfBox1() {
        Domains domains = new CellDomains().domains(board);
        assertThat(board.box(1).cells()).filteredOn(board::isEmpty)
                .extracting(cell -> cell + " " + domains.candidates(cell))
                .containsExactly("r1c1 {1,4}", "r2c2 {7,9}", "r2c3 {6,7}", "r3c2 {7,9}", "r3c3 {4,7}");
    }

    @Test
    void oneAndSixOccurOnceInBox1ButFourOnlyAfterAIsSettled() {
        assertThat(List.of(1, 6, 4)).extracting(this::occurrencesInBox1).containsExactly(1L, 1L, 2L);
        board.place(A, 1);
        assertThat(occurrencesInBox1(4)).isEqualTo(1);
    }

    @Test
    void boxScanAndHiddenSinglesSettleAInTheFirstCycle() {
        assertThat(new BoxScan().run(FIGURE_1.board()).cycleOf(A)).hasValue(1);
        assertThat(new HiddenSingles().run(FIGURE_1.board()).cycleOf(A)).hasValue(1);
    }

    @Test
    void cellDomainsSettleAInCycle4AfterAFourLandsInItsRow() {
        Run run = new CellDomains().run(board);
        assertThat(run.cycleOf(new Cell(1, 7))).hasValue(3);
        assertThat(board.digitAt(new Cell(1, 7))).isEqualTo(4);
        assertThat(run.cycleOf(A)).hasValue(4);
    }

    @Test
    void aStepGivesItsRuleUnitAndCandidatesAndTheBoardKeepsTheReason() {
        Step step = new BoxScan().run(board).steps().get(0);
        assertThat(step).isEqualTo(new Step(Rule.BOX_SCAN, A, 1, DigitSet.of(1, 4), Optional.of(board.box(1))));
        assertThat(board.history().moves().get(0))
                .hasToString("r1c1 = 1: rows and columns leave box 1 one place for 1");
    }

    private long occurrencesInBox1(int digit) {
        return board.box(1).cells().stream()
                .filter(cell -> board.isEmpty(cell) && CellDomains.candidates(board, cell).contains(digit))
                .count();
    }
}
