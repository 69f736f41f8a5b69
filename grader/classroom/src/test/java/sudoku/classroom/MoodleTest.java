package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What goes back to Moodle: the worksheet, and the feedback. */
class MoodleTest {
    private static final String HEADINGS =
            "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade),Feedback comments\n";
    private static final String TEAMS = """
            Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (grade)
            Participant 11,Aa,Submitted for grading,Red: 1,,100.00,-
            Participant 12,Bb,Submitted for grading,Red: 1,,100.00,-
            Participant 13,Cc,Submitted for grading,Blue,,100.00,-
            Participant 14,Dd,Submitted for grading,Blue,,100.00,-
            """;

    private Gradings course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new Gradings(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (grade)",
        "ID,Name,Stand,Gruppe,Bewertung,Bestwertung,Zuletzt"})
    void aTeamsGradeGoesToItsMembersAndNotToTheParticipantWithItsNumber(String headings) throws IOException {
        course.handIn("Red 1_13_assignsubmission_file/Mine.java", RIGHT, "Blue_40_assignsubmission_file/Mine.java",
                IDLE);

        gradeWith(TEAMS.replaceFirst(".*", headings));

        assertThat(cellsIn(4)).containsExactly("100", "100", "0", "0");
        assertThat(course.scores()).containsExactly("11,30", "12,30", "13,0", "14,0");
        assertThat(course.unzip("moodle-feedback.zip")).containsOnlyKeys("x_13_assignsubmission_file_/feedback.html",
                "x_40_assignsubmission_file_/feedback.html");
    }

    @Test
    void teamsThatWereFirstGradedWithoutTheWorksheetAreHeldAndThenPutRight() throws IOException {
        course.handIn("Red 1_13_assignsubmission_file/Mine.java", RIGHT, "Blue_40_assignsubmission_file/Mine.java",
                IDLE);
        assertThat(course.grade().err()).contains("There is no moodle.csv", "worksheet as --moodle");

        course.regrade("--moodle", course.sheet(TEAMS), "--confirm");
        assertThat(course.out("moodle.csv")).doesNotExist();
        assertThat(course.rowOf("13")).contains("the download calls 13 'Red 1'");

        course.write("out/adjustments.csv", "student,points,reason\nRed: 1,-3,Shared\n12,1,Private\n")
                .grade("--confirm");
        assertThat(course.scores()).containsExactly("11,27", "12,28", "13,0", "14,0");
        assertThat(course.unzip("moodle-feedback.zip").get("x_13_assignsubmission_file_/feedback.html"))
                .contains("27 of 30", "Shared", "Your own grade may differ").doesNotContain("Private");
    }

    @Test
    void someoneWhoHasLeftATeamDoesNotShareItsFeedback() throws IOException {
        course.handIn("Red 1_13_assignsubmission_file/Mine.java", IDLE);
        gradeWith(TEAMS);
        course.write("later/Green_13_assignsubmission_file/Mine.java", RIGHT);

        Invocation later = course.gradeFrom("later", "--moodle", course.sheet(TEAMS.replaceFirst("Red: 1", "Green")));

        assertThat(later.err()).contains("send them their pages from feedback/: Aa (11); Bb (12).");
        assertThat(course.out("moodle-feedback.zip")).doesNotExist();
    }

    @Test
    void nothingIsPostedWhereTheNameAndTheNumberDisagree() throws IOException {
        course.handIn("Cc Pupil_11_assignsubmission_file/Mine.java", RIGHT,
                "Participant_12_assignsubmission_file/Mine.java", RIGHT);

        gradeWith(HEADINGS + "Participant 11,Aa Pupil,,,30,-,\nParticipant 12,Bb Pupil,,,30,-,\n");

        assertThat(cellsIn(3)).containsExactly("30");
        assertThat(course.rowOf("11")).contains("whose: the download calls 11 'Cc Pupil'");
        assertThat(course.unzip("moodle-feedback.zip")).containsOnlyKeys("x_12_assignsubmission_file_/feedback.html");
    }

    @Test
    void aGradeWithOurCommentThatThisFolderNeverWroteIsHeldAndAnyOtherStays() throws IOException {
        course.handIn("Aa_11_assignsubmission_file/Mine.java", RIGHT, "Bb_12_assignsubmission_file/Mine.java", IDLE);
        Invocation run = gradeWith(HEADINGS + """
                Participant 11,Aa,Submitted for grading,20.00,100.00,-,First thing to fix: It does not compile.
                Participant 12,Bb,Submitted for grading,85.00,100.00,-,- regraded by hand
                """);
        assertThat(course.out("moodle.csv")).doesNotExist();
        assertThat(course.pending().get("11")).contains("may come from another results folder");
        assertThat(run.err()).contains("given by hand on the site: Bb (12) 85 of 100, not 0.");
        assertThat(course.rowOf("12")).contains("given by hand").endsWith(",25.5");
    }

    @Test
    void aScaleGetsItsWordsOrNothingAndADraftIsFlagged() throws IOException {
        course.handIn("Aa_11_assignsubmission_file/Mine.java", RIGHT, "Bb_12_assignsubmission_file/Mine.java", IDLE);

        String worksheet = """
                Identifier,Full name,Status,Grade,Scale
                Participant 11,Aa,Submitted for grading,,"Fail\nPass\nMerit"
                Participant 12,Bb,Draft (not submitted),,"Fail\nPass\nMerit"
                """;
        assertThat(gradeWith(worksheet).err()).contains("only the words Fail, Pass, Merit", "--scale 33,66");
        assertThat(course.out("moodle.csv")).doesNotExist();
        assertThat(course.rowOf("12")).contains("it is a draft");

        course.regrade("--scale", "50,100", "--accept", "12", "--moodle", course.sheet(worksheet));
        assertThat(course.out("moodle.csv")).content().contains("grading,Merit,", "submitted),Fail,");
    }

    @Test
    void aBlankMaximumInOneRowChangesNothingAndNoMaximumIsRefused() throws IOException {
        course.handIn("Aa_11_assignsubmission_file/Mine.java", RIGHT);

        gradeWith(HEADINGS + "Participant 11,Aa,,,,-,\nParticipant 12,Bb,,,10.00,-,\n");
        assertThat(cellsIn(3)).containsExactly("10");

        assertThat(gradeWith(HEADINGS + "Participant 11,Aa,,,,-,\n").err()).contains("has no maximum grade");
        assertThat(course.out("moodle.csv")).doesNotExist();
    }

    @Test
    void aResubmissionIsNotTakenToBeOnTimeByTheOldWorksheet() throws IOException {
        course.assign("late: {per-day: 10%}").handIn("Aa_11_assignsubmission_file/Mine.java", IDLE);
        gradeWith(HEADINGS + "Participant 11,Aa,Submitted for grading,,30,-,\n");

        course.handIn("Aa_11_assignsubmission_file/Mine.java", RIGHT).grade();
        assertThat(course.pending().get("11")).contains("it is not known when this upload was handed in");

        gradeWith(HEADINGS + "Participant 11,Aa,Submitted for grading - 1 day late - Graded,0.00,30,-,\n");
        assertThat(cellsIn(3)).as("Moodle rounds down, so a second day has begun").containsExactly("24");
    }

    private Invocation gradeWith(String worksheet) throws IOException {
        return course.grade("--moodle", course.sheet(worksheet));
    }

    private List<String> cellsIn(int column) throws IOException {
        return course.rows("moodle.csv").stream().map(row -> row.split(",", -1)[column]).toList();
    }
}
