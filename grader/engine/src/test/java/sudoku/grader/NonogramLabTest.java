package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.grade.Grade;
import sudoku.grader.intake.Intake;
import sudoku.grader.loading.Assignments;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Line;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;
import sudoku.nonogram.solvers.LineRule;
import sudoku.nonogram.solvers.NonogramSearch;
import sudoku.nonogram.solvers.Propagation;
import sudoku.puzzles.NonogramReader;
import sudoku.referee.Answer;
import sudoku.referee.Referee;
import sudoku.referee.Ruling;

/** The referee and the example class of lab-1993. */
class NonogramLabTest {
    private static final Assignment LAB = Assignments.named("lab-1993");
    private static final Referee REFEREE = ShippedReferees.of("lab-1993", "NonogramReferee");
    private static final Consumer<Grid> OVERLAP = grid -> Propagation.run(grid, LineRule.OVERLAP);
    private static final Consumer<Grid> LINE_LOGIC = grid -> Propagation.run(grid, LineRule.COMPLETE);
    private static final Consumer<Grid> ONE_PASS = grid -> grid.puzzle().lines().forEach(line ->
            grid.set(line, LineRule.COMPLETE.apply(grid.puzzle().clue(line), grid.marks(line)).orElseThrow()));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            student-1 | Overlap alone | [1, 5, 6]
            student-2 | Line logic    | [1, 2, 4, 5, 6, 7, 8]
            student-3 | Line logic    | [1, 2, 4, 5, 6, 7, 8]
            student-4 | Search        | [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
            """)
    void eachExampleStudentHasTheRowOfTheirMethod(String student, String method, String solved) {
        Grade grade = Students.graderOf("lab-1993")
                .resultOf(Intake.of(LAB).readOne(LAB.source().exampleClass().orElseThrow().resolve(student))).grade();

        assertThat(grade.method().label()).hasToString(method);
        assertThat(grade.solvedProblems()).hasToString(solved);
        assertThat(grade.flags()).isEmpty();
    }

    @Test
    void aMethodIsNamedOnlyFromMarksThatAreRight() {
        assertThat(methodOf(OVERLAP)).contains("Overlap alone");
        assertThat(methodOf(ONE_PASS)).contains("Line logic (partial)");
        assertThat(methodOf(LINE_LOGIC)).contains("Line logic");
        assertThat(methodOf(NonogramSearch::solveInSteps)).contains("Search");
        assertThat(methodOf(Grid::copy)).isEmpty();
        assertThat(methodOf(LINE_LOGIC.andThen(grid -> grid.set(1, 1, Mark.EMPTY)))).isEmpty();
    }

    @Test
    void feedbackDrawsTheLineThatCouldStillBeAdvanced() throws IOException {
        Ruling overlap = rulingOn("problem-2", OVERLAP);

        assertThat(LAB.folder().path().resolve("README.md")).content().contains(overlap.title(), overlap.detail());
        assertThat(LAB.folder().path().resolve("stuck.svg")).content().isEqualToIgnoringNewLines(overlap.svg());
        assertThat(overlap.picture()).contains("> ? ? ? . . ? # ? # . # . ?");
        assertThat(rulingOn("problem-1", ONE_PASS).title()).isEqualTo("Leaves a line that overlap could advance");
        assertThat(rulingOn("problem-1", Grid::copy).title()).isEqualTo("Leaves the grid as it was");
        assertThat(rulingOn("problem-3", LINE_LOGIC).title()).isEqualTo("Stops where line logic does");
    }

    @Test
    void aWrongAnswerIsShownItsFirstWrongStepThatWasNotTakenBack() throws IOException {
        Ruling ruling = rulingOn("problem-1", grid -> {
            grid.set(1, 1, Mark.FILLED);
            grid.set(1, 1, Mark.UNKNOWN);
            grid.set(Line.column(12), Marks.parse("???????????#"));
            grid.set(2, 1, Mark.FILLED);
        });

        assertThat(ruling.isWrong()).isTrue();
        assertThat(ruling.detail()).contains("in column 12", "becomes ???????????#");
    }

    private static Ruling rulingOn(String problem, Consumer<Grid> solver) throws IOException {
        Path file = LAB.folder().path().resolve(problem + ".non");
        return REFEREE.judge(Files.readString(file), answerOf(solver, Files.readString(file)));
    }

    private static Optional<String> methodOf(Consumer<Grid> solver) {
        return REFEREE.methodOf(puzzle -> Optional.of(answerOf(solver, puzzle)));
    }

    private static Answer answerOf(Consumer<Grid> solver, String puzzle) {
        Grid grid = new Grid(NonogramReader.parse(puzzle));
        solver.accept(grid);
        return new Answer(Stream.concat(grid.history().steps().stream().map(step -> step.line() + " " + step.after()),
                Stream.of(Line.row(1) + " " + grid.marks(Line.row(1)))).collect(Collectors.joining("\n")));
    }
}
