package sudoku.cli.gradescope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.Grader;
import sudoku.grader.Skeletons;
import sudoku.grader.Students;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.grade.Flag;
import sudoku.grader.loading.Assignments;
import sudoku.grader.results.StudentResult;

class GradescopeResultsTest {
    /** It passes all that a student can see, and crashes on the hidden puzzle. */
    private static final String SOLVER = Students.TINY_SOLVER.replace("if (board.size() == 4)",
            "System.out.println(\"<b>\"); if (board.emptyCells().size() == 2) { throw new Error(); } else");
    private static final String YAML =
            Students.TINY + "  - {name: unseen, givens: ..34 3412 2143 4321, hidden: true, points: 20}\n";

    private static ProblemSet problemSet;
    private static Grader.WithPublicPart result;

    @BeforeAll
    static void grade(@TempDir Path folder) throws IOException {
        problemSet = ProblemSet.of(Assignments.read(Students.writeAssignment(folder, YAML)), "secret");
        result = Grader.prepare(problemSet, Students.COMPILERS).withPublicPart(Students.submissionOf(SOLVER));
    }

    @Test
    void whatIsVisibleSaysNothingOfHowTheHiddenPartWent() {
        GradescopeResults results = GradescopeResults.of(problemSet, result, Visibility.AFTER_DUE_DATE, Duration.ZERO);

        assertThat(results.output()).contains("Score: 30 of 30", "worth 20 more", "Nothing to fix")
                .doesNotContain("unseen", "crashed");
        assertThat(linesOf(results, Visibility.VISIBLE)).extracting(GradescopeResults.TestLine::name)
                .containsExactly("first", "second", "third");
        assertThat(linesOf(results, Visibility.AFTER_DUE_DATE)).extracting(GradescopeResults.TestLine::output)
                .satisfiesExactly(puzzle -> assertThat(puzzle).isEqualTo("crashed."),
                        feedback -> assertThat(feedback).contains("Score: 30 of 50", "First thing to fix"));
    }

    @Test
    void unlessTheInstructorRevealsItAtOnce() {
        GradescopeResults results = GradescopeResults.of(problemSet, result, Visibility.VISIBLE, Duration.ZERO);

        assertThat(results.output()).contains("Score: 30 of 50", "unseen");
        assertThat(linesOf(results, Visibility.VISIBLE)).hasSize(4);
    }

    @Test
    void flagsAreForTheInstructorAndAStudentsTextStaysText() {
        StudentResult flagged = result.whole().flagged(List.of(Flag.Kind.NOT_RUN.because("toss-up")));
        GradescopeResults results =
                GradescopeResults.of(problemSet, new Grader.WithPublicPart(flagged, flagged), Visibility.VISIBLE,
                        Duration.ZERO);

        assertThat(results.extraData().forTheInstructor()).contains("toss-up");
        assertThat(results.tests()).as("a hidden test would hide the total").allMatch(line ->
                line.visibility() == Visibility.VISIBLE && !line.output().contains("toss-up"));
        assertThat(results.output()).contains("&lt;b&gt;").doesNotContain("<b>", "toss-up");
    }

    @Test
    void whatIsVisibleIsWhatTheStudentsOwnCheckSays(@TempDir Path folder) throws IOException {
        Assignment assignment = Assignments.read(Students.writeAssignment(folder,
                YAML + "method: {requires: naked, points: 10}\n"));
        Path handedIn = Files.writeString(folder.resolve("Mine.java"),
                Students.TINY_SOLVER.replace("== 4", "== 4 && board.emptyCells().size() == 1"));
        ProblemSet whole = ProblemSet.of(assignment, "secret");

        GradescopeResults results = GradescopeResults.of(whole, Grader.prepare(whole, Students.COMPILERS)
                .withPublicPart(
                Students.INTAKE.readOne(handedIn)), Visibility.AFTER_PUBLISHED, Duration.ZERO);

        assertThat(results.output()).contains("Lacks the required method").doesNotContain("Nothing to fix")
                .contains(Grader.check(assignment, handedIn, Students.COMPILERS).toString().lines().toList());
    }

    @Test
    void limitsBeyondTheDefaultContainerAreWarnedOf(@TempDir Path folder) throws IOException {
        Path big = Students.writeAssignment(folder, Students.TINY.replace("1, memory-mb: 48", "120, memory-mb: 512"));

        assertThat(AutograderZip.warningsOn(problemSet, 0)).isEmpty();
        assertThat(AutograderZip.warningsOn(ProblemSet.of(Assignments.read(big), "secret"), 2)).satisfiesExactly(
                memory -> assertThat(memory).contains("896 MB"), time -> assertThat(time).contains("25 minutes"));
    }

    @Test
    void eachTaskHasALineThatWaitsIfAnyOfItsTestsIsHidden() {
        Path lab = Skeletons.write(Skeleton.TESTS);
        GradescopeResults results = GradescopeResults.of(ProblemSet.of(Assignments.read(lab), "secret"),
                Skeletons.graderOf(lab).withPublicPart(Students.submissionOf(Skeletons.model(lab))),
                Visibility.AFTER_DUE_DATE, Duration.ZERO);

        assertThat(linesOf(results, Visibility.VISIBLE)).extracting(GradescopeResults.TestLine::name)
                .containsExactly("support", "style");
        assertThat(linesOf(results, Visibility.AFTER_DUE_DATE).get(0).score()).isEqualTo(60);
        assertThat(results.output()).contains("Score: 80 of 80");
    }

    private static List<GradescopeResults.TestLine> linesOf(GradescopeResults results, Visibility visibility) {
        return results.tests().stream().filter(line -> line.visibility() == visibility).toList();
    }
}
