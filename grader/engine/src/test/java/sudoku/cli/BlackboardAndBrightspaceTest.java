package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Gradings.IDLE;
import static sudoku.cli.Gradings.RIGHT;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    void brightspacesNewestCopyOfEachFileCountsAndItsStudentsAreFoundByName() throws IOException {
        Gradings course = new Gradings(folder).handIn("index.html", "",
                "70001-8801 - Aa Pupil - Dec 1, 2026 900 AM/Mine.java", IDLE,
                "70001-8801 - Aa Pupil - Dec 1, 2026 900 AM/Help.java", "class Help { }",
                "70001-8801 - Aa Pupil - Dec 1, 2026 1130 PM/Mine.java", HELPED,
                "70002-8801 - Bb Pupil - Dec 1, 2026 1000 AM - Mine.java", RIGHT);
        assertThat(course.grade().err()).contains("Give Brightspace's gradebook export as --roster");
        assertThat(course.scores()).containsExactly("70001,30", "70002,30");

        String export = """
                OrgDefinedId,Last Name,First Name,Tiny Points Grade <Numeric MaxPoints:11>,End-of-Line Indicator
                #007,Pupil,Aa,,#
                #008,Pupil,Bb,,#
                """;
        assertThat(course.grade("--roster", course.sheet(export + "#009,Pupil,Bb,,#")).err())
                .contains("2 students called Bb Pupil").hasLineCount(1);
        course.grade("--roster", course.sheet(export));

        assertThat(course.scores()).containsExactly("007,30", "008,30");
        assertThat(course.out("brightspace.csv")).hasContent(
                "OrgDefinedId,Tiny Points Grade,End-of-Line Indicator\n\"#007\",11,\"#\"\n\"#008\",11,\"#\"");
    }
}
