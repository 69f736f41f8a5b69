package sudoku.kernel.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.puzzles.ReportPuzzles.PROBLEMS;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_1;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_3;

import csp.Objective;
import csp.Work;
import csp.algorithms.Backtracker;
import csp.algorithms.Best;
import csp.algorithms.BranchAndBound;
import csp.problems.Graph;
import csp.problems.GraphColouring;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Unit;
import sudoku.methods.GenerateAndTest;
import sudoku.methods.HiddenSingles;

/** What the lessons' prose and answers state, but no stored output shows. */
class LessonClaimsTest {
    @Test
    void aMillionFillingsOfProblem1ChangeOnlyItsLastSevenCells() {
        List<Cell> empty = PROBLEM_1.board().emptyCells();
        List<Board> seen = new GenerateAndTest(1_000_000).run(PROBLEM_1.board()).board().history().snapshots().stream()
                .map(snapshot -> Board.parse(snapshot.line()))
                .toList();
        assertThat(empty).filteredOn(cell -> seen.stream().anyMatch(board -> board.digitAt(cell) > 1))
                .isEqualTo(empty.subList(empty.size() - 7, empty.size()));
    }

    @Test
    void aRingOfFiveHasNoTriangleAndYetNeedsThreeColours() {
        GraphColouring ring = new GraphColouring(Graph.parse("p edge 5 5\ne 1 2\ne 2 3\ne 3 4\ne 4 5\ne 5 1"));

        assertThat(ring.clique()).hasSize(2);
        assertThat(minimised(ring, ring.highestColour()).cost()).isEqualTo(3);
    }

    @Test
    void sevenColoursCanBeRenamedIn5040Ways() {
        assertThat(new Backtracker<Integer>().count(new GraphColouring(Graph.random(7, 1, 0)).start())).isEqualTo(5040);
    }

    @Test
    void theCliqueSparesTheSearchOnTheExamsSomeWork() {
        GraphColouring exams = new GraphColouring(Graph.random(9, 0.4, 731), 5);

        assertThat(minimised(exams, exams.highestColour().atLeast(3)).work().assignments())
                .isLessThan(minimised(exams, exams.highestColour()).work().assignments());
    }

    @Test
    void lastDigitsCannotStartOnAnyProblem() {
        assertThat(PROBLEMS).allMatch(
                puzzle -> Answers.after(Lesson3::lastDigits, puzzle.board()).toLine().equals(puzzle.givens()));
    }

    @Test
    void hiddenSinglesAloneSolveAllThreeProblems() {
        assertThat(PROBLEMS).allMatch(puzzle -> Answers.after(Lesson4::hiddenOnly, puzzle.board()).isSolved());
    }

    @Test
    void columnsAloneSolveProblem3OnceItIsFlipped() {
        assertThat(new HiddenSingles(Set.of(Unit.Kind.COLUMN)).run(Lesson4.flipped(PROBLEM_3.board())).isSolved())
                .isTrue();
    }

    private static Best<Integer> minimised(GraphColouring problem, Objective<Integer> objective) {
        return new BranchAndBound<>(new Backtracker<>(), objective).run(problem, Work.UNLIMITED);
    }
}
