package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;

import java.io.IOException;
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
import sudoku.grader.intake.Uploads;

/** What a second download, or a late file, does to a class that has been graded. */
class LaterDownloadTest {
    private Path folder;
    private Gradings course;

    @BeforeEach
    void gradeTheClass(@TempDir Path temporary) throws IOException {
        folder = temporary;
        course = new Gradings(folder).handIn("s1/Mine.java", RIGHT, "s2/Mine.java", IDLE);
        course.grade();
    }

    @Test
    void aLateFileAddsToTheClassAndTheOthersAreRegradedFromTheirKeptCode() throws IOException {
        PathUtils.deleteDirectory(folder.resolve("class"));
        course.write("s3.java", RIGHT, "out/adjustments.csv", "student,points,reason\ns2,5,Effort\n");
        Gradings.writeAssignment(folder.resolve("tiny"), Students.TINY.replaceFirst("points: 10", "points: 20"));
        assertThat(course.gradeFrom("s3.java").err())
                .contains("Added (1): s3.");
        assertThat(course.scores()).containsExactly("s1,40", "s2,5", "s3,40");
    }

    @ParameterizedTest
    @ValueSource(strings = {"late/s2", "late/s2.zip", "S2.java"})
    void aLateFolderOrArchiveNamedAfterAStudentIsThatStudents(String late) throws IOException {
        course.write("late/s2/Other.java", RIGHT, "late/s2.zip", Uploads.zip("Other.java", RIGHT),
                "S2.java", RIGHT);

        assertThat(course.gradeFrom(late).err()).contains("Other code (1): s2.").doesNotContain("Added");
    }

    @Test
    void aNewStudentsProjectIsOneStudent() throws IOException {
        course.write("s3/pom.xml", "", "s3/src/main/java/Mine.java", RIGHT).gradeFrom("s3");

        assertThat(course.scores()).containsExactly("s1,30", "s2,0", "s3,30");
    }

    @Test
    void anUploadThatEarnsLessThanTheOneItReplacesIsHeld() throws IOException {
        course.write("s1.java", IDLE + "// TODO").gradeFrom("s1.java");
        assertThat(course.scores()).contains("s1,0");
        assertThat(course.pending().get("s1")).contains("earns less");
    }

    @Test
    void theSitesDownloadAgainDoesNotReplaceAFileThatCameByMailSince() throws IOException {
        course.write("site/ann_7_1_Mine.java", IDLE, "7.java", RIGHT).gradeFrom("site");
        course.gradeFrom("7.java");
        assertThat(course.gradeFrom("site", "--confirm").err()).contains("nothing new from these");
        assertThat(course.scores()).contains("7,30");
        assertThat(course.pending()).isEmpty();
    }

    @Test
    void theCodeBehindEachEarlierGradeIsKeptWithItsScore() throws IOException {
        course.write("s2.java", RIGHT).gradeFrom("s2.java");
        course.write("s2.java", RIGHT + "// tidied").gradeFrom("s2.java");
        course.regrade();
        assertThat(course.texts("earlier/s2/1/Mine.java", "earlier/s2/1/score.txt", "earlier/s2/2/s2.java",
                "earlier/s2/2/score.txt", "sources/s2/s2.java"))
                .containsExactly(IDLE, "0 of 30\n", RIGHT, "30 of 30\n", RIGHT + "// tidied");
        assertThat(course.out("sources/s2/Mine.java")).doesNotExist();
    }

    @Test
    void theOldDownloadDoesNotBringOldCodeBackAndTheFlagOutlastsARegrade() throws IOException {
        course.write("s2.java", RIGHT).gradeFrom("s2.java");
        course.grade();
        course.regrade();
        assertThat(course.rows("grades.csv").get(1)).startsWith("s2,30,").contains("an earlier upload of theirs");
        course.gradeFrom("s2.java");
        assertThat(course.pending()).isEmpty();
    }

    @Test
    void anEarlierUploadCountsAgainOnlyIfTheInstructorInsists() throws IOException {
        course.handIn("s1/Mine.java", IDLE).grade();
        course.handIn("s1/Mine.java", RIGHT).grade();
        assertThat(course.scores()).contains("s1,0");
        course.grade("--confirm");
        assertThat(course.scores()).contains("s1,30");
        assertThat(course.pending()).isEmpty();
    }

    @Test
    void canvasNumbersOrderTwoDownloadsWhateverTheFilesTimes() throws IOException {
        course.write("a_7_20_Mine.java", RIGHT, "a_7_10_Mine.java", IDLE, "a_7_30_Mine.java", RIGHT);
        course.gradeFrom("a_7_20_Mine.java");
        course.gradeFrom("a_7_10_Mine.java");
        assertThat(course.rows("grades.csv").get(0)).startsWith("7,30,").contains("an earlier upload");
        assertThat(course.out("earlier/7/1/Mine.java")).hasContent(IDLE);
        course.gradeFrom("a_7_30_Mine.java");
        assertThat(course.rows("grades.csv").get(0)).startsWith("7,30,").doesNotContain("which upload");
    }

    @Test
    void anUploadWithNoSolverDoesNotReplaceWork() throws IOException {
        course.write("late/s1.rar", "Rar!").gradeFrom("late");
        assertThat(course.rows("grades.csv").get(0)).startsWith("s1,30,").contains("which upload", "s1.rar");
    }

    @Test
    void aDroppedStudentStaysOutUntilTheyHandInAgainOrTheInstructorInsists() throws IOException {
        course.adjust("s1,-5,Late").regrade();
        assertThat(course.regrade("--drop", "s9").err()).contains("Cannot drop 's9'").hasLineCount(1);
        assertThat(course.grade("--drop", "s1").err()).contains("their adjustment is not used");
        course.regrade();
        assertThat(course.scores()).containsExactly("s2,0");
        assertThat(course.out("earlier/s1/1/Mine.java")).hasContent(RIGHT);
        assertThat(course.out("sources/s1")).doesNotExist();
        assertThat(course.grade().err()).contains("These stay dropped");
        assertThat(course.grade("--confirm").err()).contains("Back in the class, after being dropped (1): s1.");
        assertThat(course.scores()).containsExactly("s1,25", "s2,0");
        course.regrade("--drop", "s2");
        assertThat(course.handIn("s2/Mine.java", RIGHT).grade().err()).contains("Back in the class");
    }

    @Test
    void oneWhoHandedInNothingCanBeDroppedButNotEveryone() throws IOException {
        course.write("roster.csv", "id\ns1\ns2\ns3\n").regrade("--roster", folder.resolve("roster.csv"));
        course.regrade("--drop", "s1,s3");
        assertThat(course.regrade("--drop", "s2").err()).contains("would leave nobody").hasLineCount(1);
        assertThat(course.scores()).containsExactly("s2,0");
    }

    @Test
    void aRunThatStopsOnAnUnreadableUploadLosesNothing() throws IOException {
        List<String> before = course.texts("grades.csv", "sources/s1/Mine.java");
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("late")).resolve("s1"), folder.resolve("gone"));
        Invocation stopped = course.gradeFrom("late");
        assertThat(stopped.exitCode()).isEqualTo(1);
        assertThat(stopped.err()).contains("Cannot read the work of s1").hasLineCount(1);
        course.regrade();
        assertThat(course.texts("grades.csv", "sources/s1/Mine.java")).isEqualTo(before);
    }
}
