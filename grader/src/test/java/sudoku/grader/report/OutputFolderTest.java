package sudoku.grader.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.Students;
import sudoku.grader.compile.Rejection;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.judge.GradedClass;
import sudoku.grader.judge.Judge;

class OutputFolderTest {
    @TempDir
    Path folder;

    @Test
    void aStudentsTextStaysText() throws IOException {
        OutputFolder.open(folder).write(classOf("=1+1", "a,\"b\"", "学生\u001b[2J", "007"));
        assertThat(Files.readAllLines(folder.resolve("grades.csv"))).containsExactly(
                "student,score,max_score,claimed,observed,flags",
                "'=1+1,0,30,,none,",
                "\"a,\"\"b\"\"\",0,30,,none,",
                "学生 [2J,0,30,,none,",
                "007,0,30,,none,");
    }

    @Test
    void aSecondRunReplacesTheFirstAndLeavesOtherFilesAlone() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        OutputFolder.open(folder).write(classOf("first"));
        OutputFolder.open(folder).write(classOf("second"));
        assertThat(folder.resolve("grades.csv")).content().contains("second").doesNotContain("first");
        assertThat(folder.resolve("notes.txt")).hasContent("mine");
    }

    @Test
    void someoneElsesGradesAreNeverOverwritten() throws IOException {
        Files.writeString(folder.resolve("grades.csv"), "the real gradebook");
        assertThatExceptionOfType(BadInputException.class).isThrownBy(() -> OutputFolder.open(folder))
                .withMessageContaining("grades.csv was not written by the grader");
    }

    @Test
    void resultsOfANewerFormatAreNeverOverwritten() throws IOException {
        Files.writeString(folder.resolve("grading.json"), "{\"format\": 2}");
        assertThatExceptionOfType(BadInputException.class).isThrownBy(() -> OutputFolder.open(folder))
                .withMessageContaining("this version");
    }

    private static GradedClass classOf(String... students) {
        Judge judge = new Judge(Students.assignment());
        Rejection nothing = new Rejection(Rejection.Cause.NO_SOLVER, "Nothing was handed in.");
        return new GradedClass(Students.assignment(),
                Stream.of(students).map(student -> judge.grade(student, nothing)).toList());
    }
}
