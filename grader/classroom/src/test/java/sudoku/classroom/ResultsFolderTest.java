package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grader.Students;
import sudoku.grader.intake.OldResults;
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
    void allButTheRecordAndTheSheetsComesBackIfItIsDeleted() throws IOException {
        course.handIn("s1/report.pdf", "%PDF").grade();
        course.handIn("s2/Mine.java", RIGHT).grade();
        String[] names = {"grading.json", "secret.txt", "grades.csv", "files/s1/1/report.pdf",
            "earlier/s2/1/score.txt"};
        List<String> before = course.texts(names);
        Path record = Files.move(course.out(OldResults.RECORD), folder.resolve("record"));
        assertThat(course.regrade().err()).contains("class.sqlite is missing").hasLineCount(1);

        PathUtils.cleanDirectory(course.out(""));
        Files.move(record, course.out(OldResults.RECORD));
        course.regrade();
        assertThat(course.texts(names)).isEqualTo(before);
    }

    @Test
    void aDamagedRecordStopsTheRunAndChangesNoScore() throws IOException {
        course.grade();
        Path record = course.out(OldResults.RECORD);
        String whole = Files.readString(record, StandardCharsets.ISO_8859_1);
        for (String damaged : List.of("", "not a database", whole.substring(0, 9_000), whole.replace("== 4", "== 5"))) {
            Files.writeString(record, damaged, StandardCharsets.ISO_8859_1);
            assertThat(course.regrade().err()).contains("class.sqlite is damaged");
        }
        assertThat(course.scores()).containsExactly("s1,30", "s2,0");
    }

    @Test
    void aFolderMayHaveAnyName() throws IOException {
        Gradings odd = new Gradings(folder, "a b?c=1#100% 結果");
        odd.grade();
        assertThat(odd.regrade().err()).contains("2 had not changed");
        assertThat(odd.out(OldResults.RECORD)).isNotEmptyFile();
    }

    private Invocation gradeInto(String out) throws IOException {
        return new Gradings(folder, out).grade();
    }
}
