package csp.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import csp.Problem;
import csp.State;
import csp.algorithms.ArcConsistency;
import csp.algorithms.Backtracker;
import csp.algorithms.Inference;
import csp.algorithms.ValueOrder;
import csp.algorithms.VariableOrder;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.Board;
import sudoku.methods.CellDomains;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.ReportPuzzles;

class KnownAnswersTest {
    private static final String EMPTY = ".".repeat(16);

    @ParameterizedTest
    @CsvSource({"1, 1", "3, 0", "8, 92", "10, 724", "12, 14200"})
    void queens(int n, long solutions) {
        assertThat(new Backtracker<Integer>(VariableOrder.mrv(), ValueOrder.asGiven(), Inference.forwardChecking())
                .count(Queens.pairwise(n).start())).isEqualTo(solutions);
    }

    @Test
    void bothModelsOfQueensAgree() {
        assertThat(solutions(Queens.allDifferent(8))).map(State::toString)
                .containsExactlyInAnyOrderElementsOf(solutions(Queens.pairwise(8)).stream().map(State::toString)
                .toList());
    }

    @Test
    void australiaHasEighteenColourings() {
        assertThat(new MapColouring(RegionMap.AUSTRALIA, 3).constraints()).map(Object::toString).containsExactly(
                "WA ≠ NT", "WA ≠ SA", "NT ≠ SA", "NT ≠ Q", "SA ≠ Q", "SA ≠ NSW", "SA ≠ V", "Q ≠ NSW", "NSW ≠ V");
        assertThat(solutions(new MapColouring(RegionMap.AUSTRALIA, 3))).hasSize(18);
    }

    @Test
    void fourColoursAreEnoughForARandomMap() {
        assertThat(IntStream.range(0, 20)).allMatch(seed -> KnownAnswersTest.<String>search()
                .run(new MapColouring(RegionMap.random(40, seed), 4)).solution().isPresent());
    }

    @Test
    void sendMoreMoneyHasOneSolutionInEitherModel() {
        String addition = "SEND + MORE = MONEY";
        assertThat(List.of(Cryptarithm.asOneSum(addition), Cryptarithm.byColumns(addition))).allSatisfy(model ->
                assertThat(solutions(model)).singleElement().asString()
                        .startsWith("S = 9, E = 5, N = 6, D = 7, M = 1, O = 0, R = 8, Y = 2"));
        assertThat(solutions(Cryptarithm.byColumns("TWO + TWO = FOUR"))).hasSize(7);
    }

    @Test
    void theTimetableCanBeMet() {
        assertThat(solutions(new Timetable())).isNotEmpty()
                .allMatch(state -> state.value(state.problem().named("Logic")).hour() == 9);
    }

    @Test
    void arcConsistencyOnPairsIsTheReportsCellDomains() {
        for (Puzzle puzzle : ReportPuzzles.ALL) {
            SudokuProblem problem = SudokuProblem.pairwise(puzzle.board().toLine());
            State<Integer> state = problem.start();
            ArcConsistency.establish(state);

            assertThat(problem.constraints()).hasSize(810);
            assertThat(problem.toLine(state)).isEqualTo(new CellDomains().run(puzzle.board()).board().toLine());
        }
    }

    @Test
    void aCellOffTheGridIsRefusedWithHowRowsAreCounted() {
        assertThatThrownBy(() -> SudokuProblem.pairwise(EMPTY).cell(0, 2))
                .hasMessage("There is no cell in row 0, column 2. Rows and columns count from 1 to 4.");
    }

    @Test
    void eachVariantOfSudokuHasItsOwnCount() {
        SudokuProblem diagonal = SudokuProblem.pairwise(EMPTY);
        diagonal.addUnit(IntStream.rangeClosed(1, 4).mapToObj(at -> diagonal.cell(at, at)).toList());
        diagonal.addUnit(IntStream.rangeClosed(1, 4).mapToObj(at -> diagonal.cell(at, 5 - at)).toList());
        SudokuProblem killer = SudokuProblem.allDifferent(EMPTY);
        killer.addCage(3, List.of(killer.cell(1, 1), killer.cell(1, 2)));

        assertThat(solutions(SudokuProblem.allDifferent(EMPTY))).hasSize(288);
        assertThat(solutions(diagonal)).hasSize(48);
        assertThat(solutions(killer)).hasSize(288 * 2 / 12);
        assertThat(solutions(SudokuProblem.jigsaw(EMPTY, RegionMap.parse("aaaa bbbb cccc dddd"))))
                .as("the Latin squares of order 4").hasSize(576);
    }

    @Test
    void aLargeSudokuIsWrittenAsABoardWritesIt() {
        Board board = Board.empty(16);
        board.place(board.cells().get(17), 16);
        SudokuProblem problem = SudokuProblem.allDifferent(board.toLine());

        assertThat(problem.domain(problem.cell(2, 2))).containsExactly(16);
        assertThat(problem.toLine(problem.start())).isEqualTo(board.toLine());
    }

    @Test
    void badInputIsRefusedWithItsCause() {
        assertThatThrownBy(() -> SudokuProblem.pairwise("123")).hasMessageContaining("not 3");
        assertThatThrownBy(() -> SudokuProblem.pairwise("5" + EMPTY.substring(1))).hasMessageContaining("r1c1 has '5'");
        assertThatThrownBy(() -> SudokuProblem.jigsaw(EMPTY, RegionMap.parse("aaaa abbb cccc dddd")))
                .hasMessageContaining("[5, 3, 4, 4]");
        assertThatThrownBy(() -> Cryptarithm.asOneSum("A * B = C")).hasMessageContaining("A * B = C");
        assertThatThrownBy(() -> Queens.pairwise(0)).hasMessageContaining("not 0");
        assertThatThrownBy(() -> RandomProblems.binary(3, 3, 40, 0.5, 1)).hasMessageContaining("from 0 to 1");
    }

    private static <V> List<State<V>> solutions(Problem<V> problem) {
        return KnownAnswersTest.<V>search().solutions(problem.start(), Integer.MAX_VALUE);
    }

    private static <V> Backtracker<V> search() {
        return new Backtracker<>(VariableOrder.mrvThenDegree(), ValueOrder.asGiven(), Inference.mac());
    }
}
