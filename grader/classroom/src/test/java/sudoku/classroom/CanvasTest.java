package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.cells.notebook.NotebookFile;
import sudoku.grader.intake.Uploads;

/** What goes back to Canvas: the gradebook's import, and the feedback. */
class CanvasTest {
    private static final String EXPORT = """
            Student,ID,SIS User ID,SIS Login ID,Section,Lab 3 (7001)
            ,,,,,Manual Posting
                Points Possible,,,,,10.00
            "Pupil, Aa",501,S0,p0,A,
            "Pupil, Bb",502,S1,p1,A,
            "Pupil, Cc",503,S2,p2,A,
            "Student, Test",599,,f00d,A,
            """;

    private Gradings course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new Gradings(folder);
    }

    @Test
    void scoresAreScaledToTheExportsPointsAndTheTestStudentIsNobody() throws IOException {
        course.handIn("pupilaa_501_9001_Mine.java", RIGHT, "pupilcc_503_9003_Mine.java", IDLE)
                .write("out/adjustments.csv", "student,points,reason\n503,18,Dispute\n");

        assertThat(gradeWith(EXPORT).err()).contains("The grades are for Lab 3", "scaled to its maximum of 10");

        assertThat(course.out("canvas.csv")).hasContent("""
                Student,ID,Section,Lab 3 (7001)
                Points Possible,,,10.00
                "Pupil, Aa",501,A,10
                "Pupil, Cc",503,A,6
                """);
        assertThat(course.scores()).containsExactly("501,30", "502,0", "503,18");
    }

    @Test
    void namesInTwoColumnsAndDecimalCommasAreRead() throws IOException {
        course.handIn("pupilaa2_501_9001_Mine.java", RIGHT)
                .write("out/adjustments.csv", "student,points,reason\n501,-1.5,Slip\n");

        course.grade("--column", "Lab 3", "--roster", course.sheet("""
                LastName;FirstName;ID;Section;Lab 2 (7000);Lab 3 (7001)
                Mögliche Punkte;;;;5,00;10,00
                Pupil;Aa2;501;A;4,00;
                """));

        assertThat(course.rows("canvas.csv")).last().isEqualTo("\"Pupil, Aa2\",501,A,\"9,5\"");
    }

    @Test
    void aGroupsGradeIsNeverReplacedThroughAnotherMember() throws IOException {
        course.handIn("projectgroup1_501_9001_Mine.java", RIGHT)
                .write("out/adjustments.csv", "student,points,reason\n502,0,Nothing handed in\n");
        gradeWith(EXPORT);
        assertThat(course.postedToCanvas()).isEmpty();
        assertThat(course.pending()).containsOnlyKeys("501", "502", "503")
                .allSatisfy((id, why) -> assertThat(why).contains("--teams"));

        course.adjust().grade("--roster", course.sheet(EXPORT), "--teams", course.sheet(
                "name,canvas_user_id,group_name\nAa,501,Project Group 1\nBb,502,Project Group 1\nCc,503,\n"));
        assertThat(course.postedToCanvas()).containsExactly("501,10", "502,10");
        assertThat(course.unzip("canvas-feedback.zip")).containsOnlyKeys("x_501_9001_feedback.java");

        course.adjust("502,-15,Took no part");
        gradeWith(EXPORT);
        assertThat(course.postedToCanvas()).isEmpty();
        assertThat(course.rowOf("501")).contains("the team's grades differ", "Enter 10 on the site");
    }

    @Test
    void workUnderAnotherStudentsNameAndGradesByHandAreLeftOut() throws IOException {
        course.handIn("pupilbb_501_9001_Mine.java", RIGHT, "pupilbb_502_9002_Mine.java", RIGHT,
                "pupilcc_503_9003_Mine.java", RIGHT);
        gradeWith(EXPORT.replace("p1,A,", "p1,A,EX"));
        assertThat(course.postedToCanvas()).containsExactly("503,10");

        course.write("out/adjustments.csv", "student,points,reason\n503,-3,Slip\n");
        gradeWith(EXPORT.replace("p1,A,", "p1,A,7.00").replace("p2,A,", "p2,A,10.00"));
        assertThat(course.postedToCanvas()).as("our own 10 is renewed").containsExactly("503,9");
        assertThat(course.rowOf("502")).contains("the site has 7 of 10, which was given by hand");

        course.adjust("503,excused,Ill");
        assertThat(gradeWith(EXPORT.replace("p1,A,", "p1,A,7.00").replace("p2,A,", "p2,A,9.00")).err())
                .contains("until you clear or excuse it on the site: Pupil, Cc (503).");
    }

    @Test
    void aSecondRoundHasAZipOfTheNewFeedbackAlone() throws IOException {
        gradeWith(EXPORT.replace("p0,A,", "p0,A,10.00"), "pupilaa_501_9001_Mine.java", "pupilbb_502_9002_Mine.java");

        assertThat(course.unzip("canvas-feedback-changed.zip")).containsOnlyKeys("x_502_9002_feedback.java");
        assertThat(course.unzip("canvas-feedback.zip")).hasSize(2);
    }

    @Test
    void feedbackHasTheTypeOfTheFileThatCanvasShowsItAs() throws IOException {
        course.handIn("a_1_11_Mine.java", RIGHT, "a_1_12_report.pdf", "%PDF", "b_2_21_work.zip",
                Uploads.zip("Mine.java", RIGHT), "anon_x7_31_lab.ipynb", Uploads.notebook(RIGHT), "d_4_text.html", "");
        course.grade();

        assertThat(course.grade("--accept", "4").err()).contains("send them their pages from feedback/: d (4).");

        Map<String, String> files = course.unzip("canvas-feedback.zip");
        assertThat(files).containsOnlyKeys("x_1_11_feedback.java", "x_2_21_feedback.zip", "anon_x7_31_feedback.ipynb");
        assertThat(files.get("x_1_11_feedback.java")).startsWith("// Score: 30 of 30").endsWith(RIGHT);
        assertThat(files.get("x_2_21_feedback.zip")).startsWith("PK").contains("feedback.html");
        assertThat(NotebookFile.parse("", files.get("anon_x7_31_feedback.ipynb").getBytes(StandardCharsets.UTF_8))
                .sources()).satisfiesExactly(text -> assertThat(text).contains("    Score: 30 of 30"),
                        code -> assertThat(code).isEqualTo(RIGHT));
    }

    private Invocation gradeWith(String export, String... rightUploads) throws IOException {
        for (String upload : rightUploads) {
            course.handIn(upload, RIGHT);
        }
        return course.grade("--roster", course.sheet(export));
    }

}
