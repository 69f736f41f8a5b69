package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.common.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.Puzzles;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.intake.Intake;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.sudoku.mistakes.SudokuMistakes;
import sudoku.grader.loading.Assignments;
import sudoku.grader.report.Feedback;
import sudoku.grader.results.StudentResult;

/** The assignments that the kit ships. */
@Tag("slow")
@Tag("java25")
class AssignmentsTest {
    static List<String> names() {
        return Kit.current().assignmentFolders().stream().map(folder -> folder.getFileName().toString()).toList();
    }

    @ParameterizedTest
    @MethodSource("names")
    void theModelSolutionEarnsFullMarks(String name) {
        Assignment assignment = Assignments.named(name);
        Grade grade = gradeOf(name, assignment.folder().solution());
        assertThat(grade.findings()).isEmpty();
        assertThat(grade.flags()).isEmpty();
        assertThat(grade.score()).isEqualTo(assignment.maxScore()).isEqualTo(100);
        assertThat(grade.raceResult().isPresent()).isEqualTo(assignment.race().isPresent());
    }

    @ParameterizedTest
    @MethodSource("names")
    void bothStartersRunAndEarnNothing(String name) {
        Assignment assignment = Assignments.named(name);
        for (Path starter : List.of(assignment.folder().starter(), assignment.folder().starter().resolve(name
                + ".ipynb"))) {
            Grade grade = gradeOf(name, starter);
            assertThat(grade.ran()).isTrue();
            assertThat(grade.score()).isZero();
            assertThat(grade.flags()).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void theHandOutNamesEverySetOfPuzzlesAndEveryTask(String name) {
        Assignment assignment = Assignments.named(name);
        Stream<String> parts = Stream.concat(assignment.puzzles().map(Puzzles::entries).orElse(List.of()).stream()
                .map(set -> set.name()),
                assignment.tasks().stream().map(task -> task.name()));
        assertThat(assignment.source().path().resolve("README.md")).content()
                .contains(parts.map(part -> "`" + part + "`").toList());
    }

    @Test
    void theLessonsAreInTheOrderOfTheirNumbers() {
        assertThat(Kit.current().lessons()).map(file -> file.getFileName().toString().replaceAll("\\D", ""))
                .containsSubsequence("00", "0", "1", "2", "9", "10", "11", "12");
    }

    @Test
    void aStudentsOwnPackageMayBeCalledCspAndHaveTheLibrarysNames() {
        Grade grade = Students.grade("tiny", """
                package csp;
                import sudoku.*;
                class Variable { Cell cell = new Cell(1, 1); }
                public class Problem implements Solver {
                    public void solve(Board board) { new Variable().cell.row(); %s }
                }""".formatted(Students.FILL_THE_CORNER));

        assertThat(grade.score()).isEqualTo(Students.grade("tiny", Students.TINY_SOLVER).score()).isPositive();
    }

    @Test
    void theGeneralSolverIsForbiddenUnlessItIsAllowed() {
        assertThat(Students.grade("tiny", Students.TINY_SOLVER.replace("if (", "new csp.Problem<Integer>(); if ("))
                .findings().get(0).text()).contains("belongs to the kit's general solver");
    }

    @Test
    void aSecretDecidesTheHiddenPuzzlesAndNoOthers() {
        Assignment search = Assignments.named("search");
        List<Problem> ours = ProblemSet.of(search, "ours").problems();
        assertThat(ProblemSet.of(search, "ours").problems()).isEqualTo(ours);
        assertThat(ProblemSet.of(search, "theirs").problems()).filteredOn(ours::contains)
                .isEqualTo(ProblemSet.publicPartOf(search).problems()).noneMatch(Problem::hidden);
    }

    /** A class's results folder keeps only its secret, so these must be the same in every release. */
    @ParameterizedTest
    @CsvSource({"lab-1993, 695696330", "lab-1995, -1605404503", "numberlink, -59259291", "colouring, -1091802535"})
    void aRefereeMakesThePuzzlesThatItAlwaysHas(String name, int hash) {
        assertThat(Students.paperOf(name).problems().stream().map(problem -> problem.puzzle().text()).toList()
                .hashCode()).isEqualTo(hash);
    }

    @Test
    void guessingForfeitsThePuzzlesWhereItIsForbidden() {
        Grade grade = Students.grade("propagation", Students.model("search"));
        assertThat(grade.score()).isZero();
        assertThat(grade.findings().get(0).mistake()).isEqualTo(SudokuMistakes.GUESSES);
        assertThat(grade.flags()).map(Flag::text).satisfiesExactly(
                flag -> assertThat(flag).isEqualTo("it searches, where no guessing is allowed"),
                flag -> assertThat(flag).contains("The tests do not compile", "Propagator"));
    }

    @Test
    void nothingHiddenReachesTheStudent() {
        ProblemSet problemSet = Students.paperOf("propagation");
        StudentResult result =
                Students.graderOf("propagation").resultOf(Students.submissionOf(Students.model("propagation",
                "boolean progress = true;", "System.out.println(board.toLine()); boolean progress = board.size() > 0;"
                        + " if (progress) { throw new Error(board.toLine()); }",
                "return narrowHidden(2, domains, unit);",
                "System.out.println(domains); throw new Error(\"\" + unit);")));
        Feedback feedback = Feedback.of(problemSet, result);
        for (String shown : List.of(feedback.toPage(List.of()), feedback.toString())) {
            assertThat(shown).contains(problemSet.problems().get(0).puzzle().text(), "row 1")
                    .doesNotContain("CornerCases", "box 5")
                    .doesNotContain(problemSet.problems().stream().filter(Problem::hidden)
                            .map(problem -> problem.puzzle().text().substring(0, 30)).toList());
        }
    }

    private static Grade gradeOf(String name, Path submission) {
        Intake intake = Intake.of(Assignments.named(name));
        return Students.graderOf(name).resultOf(intake.readOne(submission)).grade();
    }
}
