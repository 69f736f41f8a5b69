package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.common.Kit;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Verdict;
import sudoku.grader.intake.Uploads;
import sudoku.grader.kinds.Problem;
import sudoku.grader.loading.Assignments;
import sudoku.grader.report.Feedback;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Submission;
import sudoku.runtime.child.Outcome;

/** What every kind of assignment must do. Each test runs on Sudoku and on a refereed puzzle. */
class AssignmentKindTest {
    private static final String LEADERBOARD = "leaderboard: {generate: {size: 4, count: 3}, cpu-seconds: 5}";

    /**
     * A kind, and ways to spoil its model solution.
     *
     * @param start a line at the start of its work, before which a slip can go
     * @param giveUp what ends its work before it has done any
     * @param blunder what gives a wrong answer at once
     * @param spill what prints the puzzle
     */
    private record Example(Path folder, String start, String giveUp, String blunder, String spill, String racer) {
        Grade grade(String slip) {
            return GRADERS.computeIfAbsent(folder, Skeletons::graderOf).grade(withSlip(slip));
        }

        Submission withSlip(String slip) {
            return Students.submissionOf(Skeletons.model(folder, start, "if (true) { " + slip + " }\n" + start));
        }

        ProblemSet problemSet(String secret) {
            return ProblemSet.of(Assignments.read(folder), secret);
        }
    }

    private static final Map<Path, Grader> GRADERS = new ConcurrentHashMap<>();
    private static final String[] QUICK = {"cpu-seconds: 2", "cpu-seconds: 1", "style:\n  points: 10", ""};
    private static final List<Named<Example>> KINDS = List.of(
            Named.of("Sudoku", new Example(Skeletons.write(Skeleton.SUDOKU, QUICK), "for (boolean progress", "return;",
                    "board.emptyCells().forEach(cell -> board.place(cell, 1)); return;",
                    "System.out.println(board.toLine()); throw new Error(board.toLine());",
                    Students.model("tournament"))),
            Named.of("refereed", new Example(Skeletons.write(Skeleton.REFEREED, QUICK), "fill(columns, 0);", "return;",
                    "Arrays.fill(columns, 0);",
                    "System.err.println(Arrays.toString(columns)); throw new Error(Arrays.toString(columns));",
                    Skeletons.model(Skeletons.write(Skeleton.REFEREED)))));

    static List<Named<Example>> kinds() {
        return KINDS;
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void theSecretDecidesTheHiddenPuzzlesAndNoOthers(Example kind) {
        ProblemSet problemSet = kind.problemSet("one");
        ProblemSet other = kind.problemSet("two");

        assertThat(kind.problemSet("one").problems()).isEqualTo(problemSet.problems());
        assertThat(other.publicPart().problems()).isEqualTo(problemSet.publicPart().problems())
                .isEqualTo(ProblemSet.publicPartOf(problemSet.assignment()).problems());
        assertThat(other.problems()).filteredOn(Problem::hidden).isNotEmpty()
                .doesNotContainAnyElementsOf(problemSet.problems());
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void rightWorkEarnsEverythingWithNothingToFix(Example kind) {
        Grade grade = kind.grade("");

        assertThat(grade.score()).isEqualTo(grade.worth()).isEqualTo(90);
        assertThat(grade.findings()).isEmpty();
        assertThat(grade.flags()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void eachWayToFailHasItsOutcomeAndSomethingToFix(Example kind) {
        Map<String, Outcome> slips = Map.of(kind.giveUp(), Outcome.STUCK, kind.blunder(), Outcome.WRONG,
                "throw new Error();", Outcome.CRASHED, "new java.io.File(\"a\").delete();", Outcome.FORBIDDEN,
                "no such thing", Outcome.COMPILE_ERROR);

        slips.forEach((slip, outcome) -> {
            Grade grade = kind.grade(slip);
            assertThat(grade.verdicts()).as(slip).extracting(Verdict::outcome).containsOnly(outcome);
            assertThat(grade.score()).isZero();
            assertThat(grade.findings()).isNotEmpty();
        });
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void whatAProgramSaysOfAHiddenPuzzleIsWithheld(Example kind) {
        Grade grade = kind.grade(kind.spill());
        String page = Feedback.of(kind.problemSet("secret"), StudentResult.of(kind.withSlip(""), grade))
                .toPage(List.of());

        assertThat(grade.verdicts()).allSatisfy(verdict -> {
            assertThat(verdict.printed().isEmpty()).isEqualTo(verdict.hidden());
            assertThat(verdict.detail().isEmpty()).isEqualTo(verdict.hidden());
        });
        assertThat(page).contains(grade.verdicts().get(0).printed().strip());
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void thePublicPartOfARunIsWhatTheStudentsCheckFinds(Example kind) {
        Submission work = kind.withSlip(kind.blunder());
        ProblemSet own = ProblemSet.publicPartOf(Assignments.read(kind.folder()));

        assertThat(Skeletons.graderOf(kind.folder()).withPublicPart(work).publicPart())
                .isEqualTo(Grader.prepare(own, Students.COMPILERS).resultOf(work));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aNotebookEarnsWhatItsClassWouldInAFile(Example kind) {
        Submission notebook =
                Skeletons.upload(kind.folder(), "mine.ipynb", Uploads.notebook(Skeletons.model(kind.folder())));

        assertThat(GRADERS.computeIfAbsent(kind.folder(), Skeletons::graderOf).grade(notebook).verdicts())
                .isEqualTo(kind.grade("").verdicts());
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void onlyAProgramThatSolvesAllOfTheRaceIsTimed(Example kind, @TempDir Path folder) throws IOException {
        PathUtils.copyDirectory(kind.folder(), folder);
        Files.writeString(folder.resolve(Kit.ASSIGNMENT_FILE), LEADERBOARD, StandardOpenOption.APPEND);
        Grader grader = Skeletons.graderOf(folder);

        assertThat(grader.grade(Students.submissionOf(kind.racer())).raceResult()).isPresent();
        assertThat(grader.grade(kind.withSlip(kind.blunder())).raceResult()).isEmpty();
    }
}
