package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;

/** What is in the folder of results, and what a second run does with it. */
class RegradeTest {
    private Path folder;
    private Gradings course;

    @BeforeEach
    void handIn(@TempDir Path temporary) throws IOException {
        folder = temporary;
        course = new Gradings(folder).handIn("s1/Mine.java", RIGHT, "s2/Mine.java", IDLE);
    }

    @Test
    void aSecondRunGradesOnlyWhatChangedAndSaysWhoseGradeMoved() throws IOException {
        course.grade();
        String page = Files.readString(course.out("feedback/s2.html"));
        assertThat(course.grade().err()).contains("Graded 0; 2 had not changed.").doesNotContain("moved");
        assertThat(course.out("feedback/s2.html")).hasContent(page);
        course.handIn("s2/Mine.java", RIGHT + "// mended");
        assertThat(course.grade().err()).contains("Graded 1; 1 had not changed.", "s2 moved from 0 to 30.");
        Gradings.writeAssignment(folder.resolve("tiny"), Students.TINY.replaceFirst("points: 10", "points: 12.5"));
        assertThat(course.grade().err()).contains("s1 moved from 30 to 32.5.").doesNotContain("had not changed");
    }

    @Test
    void afreshRunsEveryoneAgainOnce() throws IOException {
        course.grade();
        assertThat(course.regrade("--afresh").err()).doesNotContain("had not changed");
        assertThat(course.regrade().err()).contains("Graded 0; 2 had not changed.");
    }

    @Test
    void theSameInputGivesTheSameGradesInAnotherFolderWithTheSameSecret() throws IOException {
        Gradings.writeAssignment(folder.resolve("tiny"),
                Students.TINY + "  - {name: unseen, generate: {size: 4, count: 3}, hidden: true, points: 9}\n");
        course.grade();
        Path first = Files.move(course.out(""), folder.resolve("first"));
        Uploads.write(course.out(""), "secret.txt", Files.readString(first.resolve("secret.txt")));
        assertThat(course.grade().err()).doesNotContain("had not changed");
        for (String file : List.of("grades.csv", "results.csv", "summary.csv", "hidden-puzzles.txt", "index.html")) {
            assertThat(course.out(file)).hasSameTextualContentAs(first.resolve(file));
        }
    }

    @Test
    void filesThatTheGraderDidNotWriteAreNeverDestroyed() throws IOException {
        Uploads.write(course.out(""), "index.html", "my course page", "feedback/notes.txt", "mine");
        course.grade();
        Uploads.write(course.out(""), "grades.csv", "edited by hand", "sources/s2/Mine.java", "annotated");
        assertThat(course.grade("--drop", "s2").err()).contains("kept as kept-1-grades.csv");
        assertThat(course.out("kept-1-index.html")).hasContent("my course page");
        assertThat(course.out("kept-1-grades.csv")).hasContent("edited by hand");
        assertThat(course.out("feedback/notes.txt")).hasContent("mine");
        assertThat(course.out("sources/s2/Mine.java")).hasContent("annotated");
        assertThat(course.out("sources/s1/Mine.java")).hasContent(RIGHT);
        assertThat(course.out("feedback/s2.html")).doesNotExist();
    }

    @Test
    void aNameInAnArchiveIsNeverUsedAsAPath() throws IOException {
        course.handIn("s3.zip", Uploads.zip("../../../Mine.java", RIGHT), "s4.zip",
                Uploads.zip(folder.resolve("Mine.java").toString(), RIGHT)).grade();
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(file -> file.endsWith("Mine.java") && !file.startsWith(folder.resolve("class"))))
                    .hasSize(4).allMatch(file -> file.getParent().getParent().equals(course.out("sources")));
        }
    }

    @Test
    void aFolderThatIsNotThisAssignmentsIsRefused() throws IOException {
        Uploads.write(course.out(""), "grades.csv", "student,score");
        assertThat(course.grade().err()).contains("grades.csv was not written by the grader");
        Uploads.write(course.out(""), "grading.json", "{\"format\": 3}");
        assertThat(course.grade().err()).contains("written by a later version");
        Uploads.write(course.out(""), "grading.json", "{\"format\": 1, \"assignment\": \"search\"}");
        assertThat(course.grade().err()).contains("holds the results of search");
        assertThat(course.out("grades.csv")).hasContent("student,score");
    }

    @Test
    void twoRunsCannotShareAFolder() throws IOException {
        course.grade();
        ResultsFolder held = ResultsFolder.open(course.out(""), warning -> { });
        try (held) {
            assertThat(course.grade().err()).contains("Another run is writing");
        }
    }

    @Test
    void aStudentsTextStaysText() throws IOException {
        String markup = "<script>alert(1)</script>";
        course.handIn("=1+1/Mine.java", IDLE + "// " + markup + "\33[2J", "a,\"b\"<i>/Mine.java", IDLE,
                "S1/Mine.java", IDLE);
        assertThat(course.grade().err()).doesNotContain("\u001B");
        assertThat(course.rows("grades.csv")).anyMatch(row -> row.startsWith("'=1+1,0,"))
                .anyMatch(row -> row.startsWith("\"a,\"\"b\"\"<i>\",0,"));
        try (Stream<Path> pages = Files.list(course.out("feedback"))) {
            List<Path> all = pages.toList();
            assertThat(all.stream().map(page -> page.toString().toLowerCase(Locale.ROOT)).distinct()).hasSize(5);
            assertThat(all).allSatisfy(page -> assertThat(page).content().doesNotContain("<script", "<i>", "\u001B"))
                    .anySatisfy(page -> assertThat(page).content().contains("&lt;script&gt;alert"));
        }
        assertThat(course.out("index.html")).content().doesNotContain("<i>");
    }
}
