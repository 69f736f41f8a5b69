package sudoku.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import sudoku.Board;
import sudoku.Cell;
import sudoku.fast.FastSolver;
import sudoku.methods.Ending;
import sudoku.methods.HiddenSingles;
import sudoku.methods.RandomPuzzles;
import sudoku.puzzles.Generator;
import sudoku.puzzles.Order;
import sudoku.puzzles.Puzzle;

@StatisticsReport(onFailureOnly = true)
class TechniquePropertiesTest {
    private static final String SEED = "1994";

    @Property(seed = SEED, tries = 80)
    void noTechniqueRemovesATrueCandidate(@ForAll long seed) {
        Random random = new Random(seed);
        Puzzle puzzle = new Generator(random.nextInt(20) == 0 ? 16 : 9, Order.ANYTHING, seed).puzzle(1);
        Board solution = puzzle.board();
        new FastSolver().solve(solution);
        PencilMarks marks = PencilMarks.of(puzzle.board());
        // Thinning the marks at random, as far as the truth allows, brings out the rare patterns too.
        for (int round = 0; round < 4; round++) {
            for (Technique technique : Technique.values()) {
                for (Deduction deduction : technique.find(marks)) {
                    Statistics.collect(technique);
                    assertThat(deduction.crossedOut()).allMatch(marks::has)
                            .noneMatch(victim -> holds(solution, victim));
                    assertThat(deduction.placement().map(single -> holds(solution, single))
                            .orElse(!deduction.crossedOut().isEmpty())).as(deduction::toString).isTrue();
                }
            }
            for (Cell cell : solution.cells()) {
                int digit = 1 + random.nextInt(solution.size());
                if (digit != solution.digitAt(cell)) {
                    marks.crossOut(cell, digit);
                }
            }
        }
        Statistics.coverage(coverage -> Technique.ALL.forEach(
                technique -> coverage.check(technique).count(uses -> uses >= 20)));
    }

    @Property(seed = SEED, tries = 150)
    void logicLosesNoSolutionOfAnyBoardAndFindsNoFalseContradiction(@ForAll long seed) {
        Board board = RandomPuzzles.strewn(seed % 2 == 0 ? 4 : 9, new Random(seed));
        long solutions = new FastSolver().count(board, 200);
        Derivation derivation = new LogicSolver().run(board);
        assertThat(new FastSolver().count(board, 200)).isEqualTo(solutions);
        assertThat(derivation.ending() == Ending.CONTRADICTION ? solutions == 0 : !board.isFull() || board.isSolved())
                .isTrue();
    }

    @Property(seed = SEED, tries = 60)
    void singlesStopWhereTheReportsMethodDoes(@ForAll long seed) {
        Puzzle puzzle = new Generator(9, Order.ANYTHING, seed).puzzle(1);
        assertThat(new LogicSolver(Technique.SINGLES).run(puzzle.board()).board().toLine())
                .isEqualTo(new HiddenSingles().run(puzzle.board()).board().toLine());
    }

    @Property(seed = SEED, tries = 100)
    void aRatingIsTheFirstTechniqueThatIsEnough(@ForAll long seed) {
        Puzzle puzzle = new Generator(9, Order.ANYTHING, seed).puzzle(1);
        Set<Technique> techniques = EnumSet.noneOf(Technique.class);
        String expected = "search";
        for (Technique technique : Technique.values()) {
            techniques.add(technique);
            if (new LogicSolver(techniques).run(puzzle.board()).isSolved()) {
                expected = technique.toString();
                break;
            }
        }
        assertThat(Rating.of(puzzle.board())).hasToString(expected);
    }

    @Property(seed = SEED, tries = 30)
    void hintsAloneLeadAsFarAsLogicGoes(@ForAll long seed) {
        Puzzle puzzle = new Generator(9, Order.ANYTHING, seed).puzzle(1);
        Board board = puzzle.board();
        for (List<Deduction> chain = Hint.of(board).deductions(); !chain.isEmpty();
                chain = Hint.of(board).deductions()) {
            Candidate single = chain.get(chain.size() - 1).placement().orElseThrow();
            board.place(single.cell(), single.digit());
        }
        assertThat(board.toLine()).isEqualTo(new LogicSolver().run(puzzle.board()).board().toLine());
    }

    private static boolean holds(Board solution, Candidate candidate) {
        return solution.digitAt(candidate.cell()) == candidate.digit();
    }
}
