package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlackboardAndBrightspaceTest {
    private static final String HELPED = RIGHT.replace("{ public", "{ Help help; public");

    @TempDir
    Path folder;

    @Test
    void blackboardsLatestAttemptCountsAndItsExportIsFilledIn() throws IOException {
        Gradings course = new Gradings(folder).assign("late: {per-day: 3}").handIn(
                "Lab_3_a_b_attempt_2026-12-01-09-00-00_Mine.java", IDLE,
                "Lab_3_a_b_attempt_2026-12-02-00-30-00.txt", "Name: Aa Pupil (a_b)\r\nAssignment: Lab_3",
                "Lab_3_a_b_attempt_2026-12-02-00-30-00_Mine.java", HELPED,
                "Lab_3_a_b_attempt_2026-12-02-00-30-00_Help.java", "class Help { }",
                "Lab_3_p2_attempt_2026-12-01-23-59-00_Mine.java", RIGHT);
        assertThat(course.grade().err()).contains("say when it was due").hasLineCount(1);

        course.grade("--due", "2026-12-01T23:59+09:00", "--roster", course.sheet("""
                "Last Name","First Name","Username","Student ID","Tiny [Total Pts: 10 Score] |664617"
                "Pupil","Aa","a_b","901","Needs Grading"
                "Pupil","Bb","p2","902",""
                """));

        assertThat(course.out("blackboard.csv"))
                .hasContent("Username,Tiny [Total Pts: 10 Score] |664617\na_b,9\np2,10");
    }

    @Test
    void aColumnThatShowsPercentagesIsReadSoAndTakesNoImport() throws IOException {
        Gradings course = new Gradings(folder).handIn("Lab_p1_attempt_2026-12-01-09-00-00_Mine.java", RIGHT,
                "Lab_p2_attempt_2026-12-01-09-00-00_Mine.java", RIGHT);
        Path export = course.sheet("Username,Lab [Total Pts: 20 Percentage] |7\np1,85.00\np2,\n");
        assertThat(course.grade("--roster", export).err()).contains("There is no blackboard.csv", "display to Score");
        assertThat(course.column("override")).containsOnly(entry("p1", "25.5"));
        assertThat(course.out("blackboard.csv")).doesNotExist();
    }

    @Test
    void aCellThatNeedsGradingAgainIsANewAttemptWhichMustBeInTheDownload() throws IOException {
        Gradings course = new Gradings(folder)
                .handIn("Lab_p1_attempt_2026-12-01-09-00-00_Mine.java", Gradings.solving(2));
        String export = "Username,Lab [Total Pts: 90 Score] |7\np1,";
        course.grade("--roster", course.sheet(export + "Needs Grading"));
        course.grade("--roster", course.sheet(export + "Needs Grading(60.00)"));
        assertThat(course.pending().get("p1")).contains("a new attempt");

        course.handIn("Lab_p1_attempt_2026-12-02-09-00-00_Mine.java", RIGHT)
                .grade("--roster", course.sheet(export + "Needs Grading(60.00)"));
        assertThat(course.rows("blackboard.csv")).containsExactly("p1,90");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 December, 2026 900 AM", "1 Dec 2026 0900", "December 1, 2026 900 am"})
    void brightspacesDatesAreReadAsOtherCountriesWriteThem(String time) throws IOException {
        Gradings course = new Gradings(folder).handIn("70001-8801 - Aa Pupil - " + time + "/Mine.java", RIGHT,
                "70001-8801 - Aa Pupil - 30 November, 2026 1130 PM/Mine.java", IDLE);
        course.grade("--due", "2026-12-01T08:00Z");
        assertThat(course.scores()).containsExactly("70001,30");
        assertThat(course.column("late hours")).containsValue("1");
    }

    @Test
    void brightspacesNewestCopyOfEachFileCountsAndItsStudentsAreFoundByName() throws IOException {
        Gradings course = new Gradings(folder).handIn("index.html", "",
                "70001-8801 - Aa Pupil - Dec 1, 2026 900 AM/Mine.java", IDLE,
                "70001-8801 - Aa Pupil - Dec 1, 2026 900 AM/Help.java", "class Help { }",
                "70001-8801 - Aa Pupil - Dec 1, 2026 1130 PM/Mine.java", HELPED,
                "70002-8801 - Bb Pupil - Dec 1, 2026 1000 AM - Mine.java", RIGHT);
        assertThat(course.grade().err()).contains("There is no brightspace.csv", "as --roster");
        assertThat(course.scores()).containsExactly("70001,30", "70002,30");

        String export = """
                OrgDefinedId,Last Name,First Name,Tiny Points Grade <Numeric MaxPoints:11>,End-of-Line Indicator
                #007,Pupil,Aa,,#
                #008,Pupil,Bb,,#
                """;
        assertThat(course.grade("--roster", course.sheet(export + "#009,Pupil,Bb,,#")).err())
                .contains("2 students called Bb Pupil");
        course.grade("--roster", course.sheet(export), "--confirm");

        assertThat(course.scores()).containsExactly("007,30", "008,30");
        assertThat(course.out("brightspace.csv")).hasContent(
                "OrgDefinedId,Tiny Points Grade,End-of-Line Indicator\n\"#007\",11,\"#\"\n\"#008\",11,\"#\"");
    }
}
