package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;

/** What an instructor stored with a released version must open whole. Its files here are never to be edited. */
class ReleasedFormatsTest {
    private static final Path STORED = Path.of("src", "test", "resources", "format-1");
    /** A class from Canvas, graded with a roster, a worksheet, a title and --language ja. 104 has a notebook. */
    private static final Path WHOLE_CLASS = Path.of("src", "test", "resources", "class-of-1.0.0.zip");

    @Test
    void anAssignmentAndItsResultsKeepTheirHiddenPuzzlesAdjustmentsAndScores(@TempDir Path folder) throws IOException {
        PathUtils.copyDirectory(STORED, folder);
        Uploads.write(folder, "class/ada.java", Students.model("lab-1994"));

        Invocation regrade = course("grade", folder.resolve("class"), "--assignment", folder.resolve("tiny"), "--out",
                folder.resolve("out"));

        assertThat(regrade.exitCode()).as(regrade.err()).isZero();
        for (String name : List.of("grading.json", "secret.txt", "adjustments.csv", "hidden-puzzles.txt")) {
            assertThat(folder.resolve("out").resolve(name)).hasSameTextualContentAs(STORED.resolve("out/" + name));
        }
        assertThat(folder.resolve("out/feedback/ada.html")).content().contains("A day late");
    }

    @Test
    void aBareRegradeKeepsEveryStudentAndTheGradebookFiles(@TempDir Path folder) throws IOException {
        Gradings course = wholeClassIn(folder);
        String[] files = {"grading.json", "secret.txt", "adjustments.csv", "hidden-puzzles.txt", "canvas.csv"};
        List<String> before = course.texts(files);

        Invocation regrade = course.regrade();

        assertThat(regrade.out()).as(regrade.err()).startsWith("方法");
        assertThat(String.join("\n", course.rows("grades.csv"))).containsSubsequence("101,27.5,", "One, Student",
                "102,0,", ",late,", "103,0,", "only essay.pdf", "104,", "only the excerpt", "105,30,", "toss-up",
                "106,0,", ",missing,", "999,30,", "not on the roster", "'=by hand,30,");
        assertThat(course.rows("moodle.csv")).hasSize(4).contains(
                "Participant 101,One,Submitted for grading,9.17,10.00,Nothing to fix in the code.",
                "Participant 103,Three,Submitted for grading,0,10.00,See me",
                "Participant 106,Six,No submission,,10.00,");
        assertThat(course.out("sources/104/lab.java")).content().contains("var size = 4;\nint[]", "\n{\nsizes[0]");
        assertThat(course.texts(files)).as("the notebook's score too").isEqualTo(before);
    }

    @Test
    void aLateFileAddsToItAndTheDownloadBringsBackTheWholeNotebook(@TempDir Path folder) throws IOException {
        Gradings course = wholeClassIn(folder);
        Files.copy(folder.resolve("class/one_101_9001_Mine.java"), folder.resolve("102.java"));

        assertThat(course.gradeFrom("102.java").err()).contains("Two, Student (102) moved from 0 to 30.");
        assertThat(course.rows("canvas.csv")).hasSize(7).contains("\"Two, Student\",102,Evening,30");
        assertThat(course.out("earlier/102/1/score.txt")).hasContent("0 of 30");

        course.grade();
        assertThat(String.join("\n", course.rows("grades.csv")))
                .containsSubsequence("102,30,", "upload order", ",late,").doesNotContain("excerpt");
    }

    @Test
    void otherCodeFromBeforeItWasGradedIsFlagged(@TempDir Path folder) throws IOException {
        Gradings course = wholeClassIn(folder).write("101.java", Gradings.IDLE);
        Files.setLastModifiedTime(folder.resolve("101.java"), FileTime.fromMillis(1_700_000_000_000L));
        course.gradeFrom("101.java");
        assertThat(course.rows("grades.csv").get(0)).startsWith("101,0,").contains("from before the last grading");
    }

    @Test
    void aDamagedManifestIsNamedAndItsAdviceWorks(@TempDir Path folder) throws IOException {
        Gradings course = wholeClassIn(folder).write("out/grading.json", "{\"form");
        String advised = "{\"format\": 1, \"assignment\": \"tiny\"}";
        assertThat(course.regrade().err()).contains("grading.json is damaged", advised).hasLineCount(1);
        assertThat(course.write("out/grading.json", advised).regrade().exitCode()).isZero();
        assertThat(course.scores()).hasSize(8).contains("101,27.5", "'=by hand,30");
    }

    @Test
    void sourcesThatWereChangedAreFlaggedAndThoseThatAreGoneStopTheRun(@TempDir Path folder) throws IOException {
        Gradings course = wholeClassIn(folder).write("out/sources/101/Mine.java", "annotated");
        PathUtils.deleteDirectory(course.out("sources/105"));
        assertThat(course.regrade().err()).contains("The code of 105 is lost");
        assertThat(course.scores()).contains("105,30");
        course.regrade("--drop", "105");
        assertThat(course.rows("grades.csv").get(0)).contains("sources/101 has been changed");
    }

    private static Gradings wholeClassIn(Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(WHOLE_CLASS.toFile())) {
            for (ZipEntry entry : zip.stream().filter(each -> !each.isDirectory()).toList()) {
                Uploads.write(folder, entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return new Gradings(folder);
    }
}
