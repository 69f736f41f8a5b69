package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Gradings.IDLE;
import static sudoku.cli.Gradings.RIGHT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;

/** Results beside submissions, beside the example class, and with their own files damaged. */
class ResultsFolderTest {
    private Path folder;
    private Gradings course;

    @BeforeEach
    void handIn(@TempDir Path temporary) throws IOException {
        folder = temporary;
        course = new Gradings(folder).handIn("s1/Mine.java", RIGHT, "s2/Mine.java", IDLE)
                .write("tiny/assignment.yml", Students.TINY, "tiny/example-class/example/Mine.java", RIGHT);
    }

    @Test
    void theExampleClassGivesWayToARealOneAndNeverJoinsIt() throws IOException {
        course.regrade();
        assertThat(course.scores()).containsExactly("example,30");
        assertThat(course.grade().err()).contains("the example class's. Its students are replaced");
        course.regrade();
        assertThat(course.gradeFrom("tiny/example-class").err()).contains("never added").hasLineCount(1);
        assertThat(course.scores()).containsExactly("s1,30", "s2,0");
        assertThat(course.out("sources/example")).doesNotExist();
    }

    @Test
    void aCopyOfTheExampleClassIsARealClass() throws IOException {
        course.write("copy/example/Mine.java", RIGHT).gradeFrom("copy");
        course.grade();
        assertThat(course.scores()).containsExactly("example,30", "s1,30", "s2,0");
    }

    @ParameterizedTest
    @CsvSource({"'', 2", "// edited, 3"})
    void resultsWithNoIndexAreTheExampleClassOnlyIfTheyHaveExactlyItsCode(String edit, int students)
            throws IOException {
        course.write("copy/example/Mine.java", RIGHT + edit).gradeFrom("copy");
        PathUtils.deleteDirectory(course.out(".grader"));
        course.grade();
        assertThat(course.scores()).hasSize(students);
    }

    @ParameterizedTest
    @ValueSource(strings = {"class/s1", "class/s1/results", "class/s3/deep/results", "link/results"})
    void anOutWithinAStudentsFolderIsRefused(String out) throws IOException {
        course.handIn("s3/essay.pdf", "");
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("class/s2"));
        assertThat(gradeInto(out).err()).contains("within the folder of the student").hasLineCount(1);
        assertThat(folder.resolve(out).resolve(".grader")).doesNotExist();
    }

    @Test
    void oldResultsAmongTheSubmissionsAreNobodysWork() throws IOException {
        gradeInto("class/results/first");
        assertThat(gradeInto("class/results/second").err()).contains("submissions: 2");
        PathUtils.copyDirectory(folder.resolve("class/results/first"), folder.resolve("class/s2/first"));
        course.handIn("old.zip", Uploads.zip("a/grading.json", "{\"format\": 1, \"assignment\": \"tiny\"}",
                "a/sources/s9/Mine.java", RIGHT));
        assertThat(course.grade().err()).contains("Passed over", "old.zip, results.").doesNotContain("Flagged");
        assertThat(course.scores()).containsExactly("s1,30", "s2,0");
        for (String results : List.of("class/results/first", "class/results/first/sources", "class/results",
                "class/old.zip", "out", "out/sources")) {
            Invocation refused = course.gradeFrom(results);
            assertThat(refused.exitCode()).as(results).isEqualTo(2);
            assertThat(refused.err()).contains("results").hasLineCount(1);
        }
    }

    @Test
    void aDamagedOrMissingManifestIsRebuilt() throws IOException {
        course.grade();
        String manifest = Files.readString(course.out("grading.json"));
        assertThat(course.write("out/grading.json", "{\"for").regrade().err()).contains("grading.json was damaged");
        assertThat(course.texts("grading.json", "kept-1-grading.json")).containsExactly(manifest, "{\"for");
        Files.delete(course.out("grading.json"));
        assertThat(course.regrade().err()).contains("grading.json was missing");
        assertThat(course.out("grading.json")).hasContent(manifest);
    }

    @Test
    void aDamagedIndexStopsTheRunAndIsRebuiltOnceItIsDeleted() throws IOException {
        course.grade();
        Path index = course.out(".grader/class.json");
        Files.writeString(index, Files.readString(index).replace("\"s1\",", ""));
        assertThat(course.regrade().err()).contains("class.json is damaged").hasLineCount(1);
        Files.delete(index);
        course.regrade();
        assertThat(course.scores()).containsExactly("s1,30", "s2,0");
    }

    @Test
    void aDamagedRecordIsRebuiltAndFlaggedUntilTheDownloadIsGradedAgain() throws IOException {
        course.grade();
        try (Stream<Path> records = Files.list(course.out(".grader/students"))) {
            Files.writeString(records.sorted().findFirst().orElseThrow(), "{}");
        }
        assertThat(course.regrade().err()).contains("is damaged, so s1 has been rebuilt");
        assertThat(course.rows("grades.csv").get(0)).startsWith("s1,30,").contains("rebuilt: ");
        assertThat(course.grade().err()).doesNotContain("Flagged");
    }

    private Invocation gradeInto(String out) {
        return Invocation.course("grade", folder.resolve("class"), "--assignment", folder.resolve("tiny"), "--out",
                folder.resolve(out));
    }
}
