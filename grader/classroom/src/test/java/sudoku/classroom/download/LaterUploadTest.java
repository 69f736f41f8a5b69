package sudoku.classroom.download;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.grader.intake.Uploads.notebook;
import static sudoku.grader.intake.Uploads.zip;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.cells.code.SourceFile;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;
import sudoku.grader.submission.Submission;

/** Which of a student's rival files is graded, and when the instructor is asked to check. */
class LaterUploadTest {
    private static final String MEANT = Students.TINY_SOLVER + " // meant";
    private static final String OTHER = Students.TINY_SOLVER.replace("== 4", "== 0");

    @TempDir
    Path folder;

    static Stream<Arguments> knownOrders() throws IOException {
        return Stream.of(
                files("a_1_9_Mine.java", OTHER, "a_1_10_Mine copy.java", MEANT),
                files("a_1_9_lab.ipynb", notebook(OTHER), "a_1_10_old.ipynb", notebook(MEANT)),
                files("a_1_9_lab-1.ipynb", notebook(OTHER), "a_1_10_lab (1).ipynb", notebook(MEANT)),
                files("a_1_9_Mine.java", OTHER, "a_1_10_backup.ipynb", notebook(MEANT)),
                files("a_1_9_lab.ipynb", notebook(OTHER), "a_1_10_final.java", MEANT),
                files("a_1_9_Mine.java", OTHER, "a_1_10_ZedOld.java", MEANT.replace("Mine", "ZedOld")),
                files("a_1_9_Mine.java", "package first; " + OTHER, "a_1_10_Mine.java", MEANT),
                files("a_1_9_a.zip", zip("Mine.java", OTHER), "a_1_10_b.zip", zip("old/Mine.java", MEANT)),
                files("s/Mine-9.java", OTHER, "s/Mine-10.java", MEANT.replace("Mine", "Zed")),
                files("s/lab-3.ipynb", notebook(OTHER), "s/lab-3-1.ipynb", notebook(MEANT)),
                files("s/a.zip", zip("Mine.java", OTHER), "s/a-1.tar", Uploads.tar("b/Mine.java", MEANT)));
    }

    @ParameterizedTest
    @MethodSource("knownOrders")
    void theLaterUploadWinsWhateverItsName(Object[] files) throws IOException {
        Submission submission = read(files);
        assertThat(submission.sources()).singleElement().extracting(SourceFile::text).asString().contains("// meant");
        assertThat(submission.doubts()).isEmpty();
    }

    static Stream<Arguments> unknownOrders() throws IOException {
        return Stream.of(
                files("s/Mine.java", OTHER, "s/Mine (1).java", MEANT),
                files("s/Mine.java", OTHER, "s/week-1.java", MEANT),
                files("s/Mine.java", OTHER, "s/lab.ipynb", notebook(MEANT)),
                files("s.zip", zip("Mine.java", OTHER, "Mine copy.java", MEANT)),
                files("s.zip", zip("Mine.java", OTHER, "ZedOld.java", MEANT.replace("Mine", "ZedOld"))),
                files("a_1_9_Mine.java", OTHER.replace("Solver", "Solver, SolutionCounter"), "a_1_10_Zed.java",
                        MEANT.replace("Mine", "Zed")),
                files("a_1_9_Mine.java", OTHER, "a_1_10_b.zip", zip("out/Mine.java", MEANT)),
                files("a_1_9_Mine.java", OTHER, "a_1_10_lab.ipynb", notebook("Solver mine = board -> { };")));
    }

    @ParameterizedTest
    @MethodSource("unknownOrders")
    void aLoserThatMayBeTheLaterIsFlagged(Object[] files) throws IOException {
        assertThat(read(files).doubts()).singleElement().asString().startsWith("which file: ");
    }

    @Test
    void solversWithDifferentNamesAreAllKeptSoThatEachCanBeTried() throws IOException {
        Submission submission = read("s/Mine.java", OTHER.replace("class", "@Uses({}) class"), "s/Zed.java",
                MEANT.replace("Mine", "Zed"));
        assertThat(submission.sources()).hasSize(2);
        assertThat(submission.doubts()).isEmpty();
    }

    @Test
    void anOlderBackupAndASolverThatIsPartOfAnotherAreNoRivals() throws IOException {
        Submission submission = read("a_1_9_a.zip",
                zip("old/Mine.java", OTHER, "Mine.java", MEANT.replace("{ public", "{ Part part; public")),
                "a_1_10_Part.java", OTHER.replace("Mine", "Part"));
        assertThat(submission.sources()).extracting(SourceFile::path).containsOnly("a.zip/Mine.java", "Part.java");
        assertThat(submission.doubts()).isEmpty();
    }

    private static Arguments files(Object... files) {
        return Arguments.of((Object) files);
    }

    private Submission read(Object... files) throws IOException {
        return Downloads.read(Uploads.write(folder, files)).get(0);
    }
}
