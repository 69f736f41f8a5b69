package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.intake.Uploads;

class GradebookTest {
    @TempDir
    Path folder;

    @Test
    void aCanvasDownloadAndItsRosterGiveAnImportFile() throws IOException {
        Gradings course = new Gradings(folder).handIn("one_101_1_Mine.java", RIGHT, "two_LATE_102_2_Mine.java", IDLE,
                "visitor_999_3_Mine.java", RIGHT);
        Path roster = Files.writeString(folder.resolve("class/export.csv"), """
                Student,ID,SIS User ID,SIS Login ID,Section,Tiny (77)
                    Points Possible,,,,,30
                "One, Student",101,a,a,Morning,
                "Two, Student",102,b,b,Morning,
                "Three, Student",103,c,c,Evening,
                """);
        assertThat(course.grade("--roster", roster).err())
                .contains("from Canvas", "Nothing from (1): Three, Student (103).");
        assertThat(course.out("canvas.csv")).hasContent("""
                Student,ID,Section,Tiny (77)
                Points Possible,,,30
                "One, Student",101,Morning,30
                "Two, Student",102,Morning,0
                """);
        assertThat(String.join("\n", course.rows("grades.csv")))
                .containsSubsequence("102,0,", ",late,", "103,0,30,,none,",
                ",missing,", "999,30,", "not on the roster");
        assertThat(course.rows("summary.csv")).last().isEqualTo("Nothing handed in,1,,");
    }

    @Test
    void aMoodleWorksheetIsFilledInWhateverItsLanguage() throws IOException {
        Gradings course = new Gradings(folder).handIn("A_1_assignsubmission_file/Mine.java", RIGHT,
                "B_2_assignsubmission_file/Mine.java", IDLE);
        Path english = Files.writeString(folder.resolve("english.csv"), """
                \uFEFFIdentifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
                "Participant 1",A,"Submitted for grading - 2 hours late",,30.00,-,
                "Participant 2",B,"Submitted for grading",,30.00,-,See me
                "Participant 3",C,"No submission",,30.00,-,
                """);
        course.grade("--moodle", english);
        assertThat(course.rows("moodle.csv")).containsExactly(
                "Participant 1,A,Submitted for grading - 2 hours late,30,30.00,-",
                "Participant 2,B,Submitted for grading,0,30.00,-");
        assertThat(course.rows("grades.csv").get(0)).contains(",late,");

        Uploads.write(course.out(""), "adjustments.csv", "student,points,reason\n1,5,Bonus\n2,7.5,Effort\n");
        Path german = Files.write(folder.resolve("german.csv"), """
                ID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)
                Teilnehmer/in1;A;;10,00;-
                Teilnehmer/in2;B;;10,00;-
                """.getBytes("windows-1252"));
        assertThat(course.grade("--moodle", german).err()).contains("scaled", "all that Moodle takes: A (1).");
        assertThat(course.rows("moodle.csv"))
                .containsExactly("Teilnehmer/in1,A,10,\"10,00\",-", "Teilnehmer/in2,B,\"2,5\",\"10,00\",-");
    }

    @Test
    void theFolderRemembersItsOptionsUntilTheyAreGivenAgain() throws IOException {
        String export = "Student,ID,Section,Lab 1 (7),Lab 2 (8)\nPoints Possible,,,30,60\nOne,101,A,,\nTwo,102,A,,\n";
        Gradings course = new Gradings(folder).handIn("one_101_1_Mine.java", RIGHT, "list.txt", export);
        course.grade("--roster", folder.resolve("class/list.txt"), "--column", "Lab 1", "--language", "JA");
        List<String> first = course.texts("canvas.csv", "grades.csv", "index.html");

        course.grade();
        assertThat(course.scores()).containsExactly("101,30", "102,0");
        assertThat(course.out("index.html")).content().contains("lang=\"ja\"");
        course.regrade("--roster", course.sheet(export));
        assertThat(course.texts("canvas.csv", "grades.csv")).isEqualTo(first.subList(0, 2));
        course.regrade("--roster", course.sheet(export), "--column", "Lab 2", "--confirm");
        assertThat(course.postedToCanvas()).containsExactly("101,60");
    }

    @Test
    void gradescopesLatenessFollowsTheLastDueTimeThatWasGiven() throws IOException {
        Gradings course = new Gradings(folder).handIn("submission_7/Mine.java", RIGHT, "submission_metadata.yml", """
                submission_7:
                  :submitters: [{":name": One, ":sid": 1}]
                  :created_at: 2026-12-02 05:01:00.123456000 Z
                """);
        course.grade("--due", "2026-12-01T23:59-05:00");
        course.grade();
        assertThat(course.rows("grades.csv").get(0)).contains(",One,late,");
        course.regrade("--due", "2026-12-02T00:02-05:00");
        assertThat(course.rows("grades.csv").get(0)).contains(",One,,");
    }

    @Test
    void adjustmentsAreReadAsASpreadsheetSavesThemAndSurviveARegrade() throws IOException {
        Gradings course = new Gradings(folder).handIn("007/Mine.java", RIGHT);
        course.grade();
        byte[] saved = "\uFEFFWeek 3\t\t\r\n\r\n Reason \tStudent\tPoints\r\nLate\t7\t−2,5\r\n\t\t\r\n".getBytes(
                "UTF-16LE");
        Files.write(course.out("adjustments.csv"), saved);
        assertThat(course.grade().err()).contains("007 moved from 30 to 27.5.");
        course.grade();
        assertThat(course.rows("grades.csv").get(0)).startsWith("007,27.5,30,");
        assertThat(course.out("feedback/007.html")).content().contains("adjustment", "-2.5", "Late");
        assertThat(course.out("adjustments.csv")).hasBinaryContent(saved);
    }

    @Test
    void aFaultyAdjustmentStopsTheRunBeforeAnyoneIsGraded() throws IOException {
        Gradings course = new Gradings(folder).handIn("s1/Mine.java", RIGHT);
        String[] cases = {"s9,1,Typo", "not a student", "s1,1,", "needs a reason", "s1,lots,Good", "not a number",
            "s1,-2,5,Late", "more cells than headings", "s1,1,\"Open", "never closed"};
        for (int at = 0; at < cases.length; at += 2) {
            Uploads.write(course.out(""), "adjustments.csv", "student,points,reason\n\n" + cases[at]);
            assertThat(course.grade().err()).contains("adjustments.csv, line 3: ", cases[at + 1]).hasLineCount(1);
        }
        assertThat(course.out("grades.csv")).doesNotExist();
    }
}
