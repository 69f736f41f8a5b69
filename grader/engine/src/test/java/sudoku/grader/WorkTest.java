package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Verdict;
import sudoku.runtime.child.Outcome;

/** The counting of a program's steps, and what an assignment opens of the library. */
class WorkTest {
    private static final String ONE_PUZZLE = """
            format: 1
            title: Work
            limits: {cpu-seconds: 2, memory-mb: 48}
            puzzles:
              - {name: first, givens: .234 3412 2143 4321, points: 10, work: {budget: 1_000, points: 5}}
            """;
    private static final String HIDDEN_SINGLES = "new sudoku.methods.HiddenSingles().solve(board);";

    /** Each count includes the solver's constructor and its {@code solve}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
               2 | ''
              13 | for (int i = 0; i < 10; i++) { }
              12 | int i = 0; do { i++; } while (i < 10);
              18 | for (int i = 0; i < 3; i++) { for (int j = 0; j < 3; j++) { } }
               8 | deep(5);
               6 | java.util.List.of(1, 2, 3, 4).forEach(n -> { });
               2 | java.util.Arrays.sort(new int[100_000]);
               6 | int i = 0; while (new StringBuilder(i++ < 3 ? "a" : "").length() > 0) { }
            1004 | Thread t = new Thread(() -> { for (int i = 0; i < 1000; i++) { } }); t.start(); t.join();
            """)
    void aStepIsACallOrATurnOfALoopInTheStudentsOwnCode(long steps, String code) {
        Grade grade = Students.gradeOn(ONE_PUZZLE, solverWith(code + Students.FILL_THE_CORNER));

        assertThat(grade.verdicts().get(0).work()).hasValue(steps);
        assertThat(grade.score()).isEqualTo(steps <= 1_000 ? 15 : 10);
        assertThat(grade.flags()).isEmpty();
    }

    @Test
    void aCountThatVariesNearItsBudgetIsFlagged() {
        // With eight puzzles, all would come out alike by chance about once in 10^27 runs.
        Grade grade = Students.gradeOn(ONE_PUZZLE.replace("points: 10", "copies: 8, points: 10"), solverWith(
                "for (int i = 400 + (int) (System.nanoTime() % 3000); i > 0; i--) { }"));

        assertThat(grade.flags()).singleElement().asString().startsWith("may vary: its work varies");
    }

    @Test
    void aTaskCountsAllOfItsTestsButNotTheirOwnCode() {
        Path lab = Skeletons.write(Skeleton.TESTS, "points: 30", "points: 30\n    work: {budget: 3, points: 5}");
        Grade grade = Skeletons.graderOf(lab).grade(Students.submissionOf(Skeletons.model(lab,
                "return others.stream().anyMatch(other -> constraint.allows(value, other));",
                "return others.stream().sorted().anyMatch(other -> constraint.allows(value, other));")));

        assertThat(grade.tasks().get(0).work()).hasValue(6);
        assertThat(grade.findings()).extracting(Finding::text)
                .containsExactly("It took 6 steps, and the budget is 3 steps.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FORBIDDEN | sudoku.logic
            FORBIDDEN | sudoku
            FORBIDDEN | sudoku.methods.HiddenSingles.solve
            SOLVED    | sudoku.methods.HiddenSingles
            SOLVED    | [sudoku.logic, sudoku.methods.*]
            """)
    void anAssignmentOpensJustWhatItNames(Outcome outcome, String allowed) {
        assertThat(Students.gradeOn(ONE_PUZZLE + "allow: " + allowed, solverWith(HIDDEN_SINGLES)).verdicts())
                .extracting(Verdict::outcome).containsExactly(outcome);
    }

    @ParameterizedTest
    @ValueSource(strings = {"java.io", "sudoku.method", "HiddenSingles", "sudoku.grader", "sudoku.Board.cheat"})
    void nothingCanBeOpenedButPartsOfTheLibrary(String allowed) {
        assertThatThrownBy(() -> Students.gradeOn(ONE_PUZZLE + "allow: " + allowed, ""))
                .hasMessageContaining("line 6: the library has no package, class or method " + allowed);
    }

    private static String solverWith(String code) {
        return "import sudoku.*; class Mine implements Solver { static int deep(int n) { return n == 0 ? 0"
                + " : deep(n - 1); } public void solve(Board board) { try { " + code
                + " } catch (Exception e) { throw new Error(e); } } }";
    }
}
