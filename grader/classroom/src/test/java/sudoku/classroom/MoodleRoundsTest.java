package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;
import static sudoku.classroom.Gradings.solving;
import static sudoku.classroom.Gradings.term;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Moodle's worksheet as it really is: flattened, rounded, in any language, and changing between rounds. */
class MoodleRoundsTest {
    private static final String ENGLISH = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,"
            + "Last modified (submission),Last modified (grade),Feedback comments\n";
    private static final String JAPANESE = "ID,フルネーム,メールアドレス,ステータス,評点,最大評点,評点変更可,最終更新日時 (提出),"
            + "最終更新日時 (評定),フィードバックコメント\n";
    private static final String DATE = "2026年 12月 1日(火曜日) 15:04";

    private Gradings course;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        course = new Gradings(folder).assign("late: {per-day: 10%}");
    }

    @Test
    void aScaleThatIsFlattenedGetsOneOfItsWordsInAnyLanguage() throws IOException {
        handIn(11, "Aa", solving(2));
        gradeWith(ENGLISH.replace("Maximum grade", "Scale")
                + "Participant 11,Aa,Submitted for grading,,Fail   Pass   With merit,Yes,Monday,-,\n", "--scale",
                "50,80");
        assertThat(course.rows("moodle.csv")).singleElement().asString().contains("grading,Pass,");
        gradeWith(JAPANESE + "参加者11,Aa,aa@example.org,評定のために提出済み,,不可   可   優,Yes," + DATE + ",-,\n");
        assertThat(course.rows("moodle.csv")).singleElement().asString().contains("提出済み,可,");
    }

    @Test
    void aSecondRoundKeepsLatenessWithItsUploadAndSendsBackOnlyWhatChanges() throws IOException {
        handIn(11, "Aa", RIGHT).handIn("Bb_12_assignsubmission_file/Mine.java", RIGHT,
                "Cc_13_assignsubmission_file/Mine.java", RIGHT);
        String byHand = "Participant 13,Cc,Submitted for grading - Graded,12,15,Yes,Monday,Friday,See me.   Soon.\n";
        gradeWith(ENGLISH + "Participant 11,Aa,Submitted for grading,,15,Yes,Monday,-,\n"
                + "Participant 12,Bb,Submitted for grading - 2 hours 5 mins late,,15,Yes,Monday,-,\n" + byHand);
        assertThat(course.rows("moodle.csv")).hasSize(2).last().asString().contains("late,13.5,15,");

        course.regrade("--moodle", course.sheet(ENGLISH + "Participant 11,Aa,Reopened - 6 days late,,15,Yes,Sunday,-,\n"
                + "Participant 12,Bb,Submitted for grading - Graded,14,15,Yes,Monday,Friday,"
                + "Nothing to fix in the code.\n" + byHand));
        assertThat(course.rows("moodle.csv")).containsExactly(
                "Participant 12,Bb,Submitted for grading - Graded,15,15,Yes,Monday,Friday,Nothing to fix.");
        assertThat(course.scores()).contains("11,30");
        assertThat(course.pending()).containsOnlyKeys("11");
        assertThat(course.column("override")).containsOnly(entry("13", "24"));
    }

    @Test
    void aCommentOfTheirsIsNeverSentBack() throws IOException {
        handIn(11, "Aa", RIGHT);
        gradeWith(ENGLISH + "Participant 11,Aa,Submitted for grading,,30,Yes,Monday,Friday,See me.   Soon.\n");
        assertThat(course.out("moodle.csv")).content().doesNotContain("See me", "comments").contains(",30,30,");
    }

    @Test
    void aWorksheetThatKnowsOfAnUploadWhichWasNotGradedHoldsTheScore() throws IOException {
        handIn(11, "Aa", solving(1));
        gradeWith(ENGLISH + "Participant 11,Aa,Submitted for grading,,30,Yes,Monday,-,\n"
                + "Participant 12,Bb,No submission,,30,Yes,-,-,\n");
        course.regrade("--moodle", course.sheet(ENGLISH
                + "Participant 11,Aa,Submitted for grading - 2 days late,,30,Yes,Friday,-,\n"
                + "Participant 12,Bb,Submitted for grading – 2 days late,,30,Yes,Friday,-,\n"));
        assertThat(course.scores()).containsExactly("11,10", "12,0");
        assertThat(course.pending()).hasSize(2).allSatisfy((id, why) -> assertThat(why).contains("upload of Friday"));

        handIn(11, "Aa", RIGHT).handIn("Bb_12_assignsubmission_file/Mine.java", RIGHT).grade();
        assertThat(course.scores()).containsExactly("11,21", "12,21");
        assertThat(course.pending()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {ENGLISH + "Participant 11,Aa,Submitted for grading,,30,No,Monday,-,",
        JAPANESE + "参加者11,Aa,aa@example.org,評定のために提出済み,,30.00,No," + DATE + ",-,"})
    void aLockedGradeStandsAndTheTermDoesNotKnowIt(String worksheet) throws IOException {
        handIn(11, "Aa", RIGHT);
        assertThat(gradeWith(worksheet).err()).doesNotContain("Enter");
        assertThat(term(course)).singleElement().asString().contains(",no,", "does not say what it is");
        course.regrade("--accept", "11", "--moodle", course.sheet(worksheet));
        assertThat(course.out("moodle.csv")).doesNotExist();
    }

    @Test
    void aBlindWorksheetInAnotherLanguageNamesNobodyAndHoldsWhatMayBeLate() throws IOException {
        handIn(11, "参加者", RIGHT).handIn("参加者_12_assignsubmission_file/Mine.java", RIGHT);
        Invocation run = gradeWith(JAPANESE.replace("フルネーム,メールアドレス,", "")
                + "参加者11,評定のために提出済み,,100.00,Yes," + DATE + ",-,\n"
                + "参加者12,評定のために提出済み - 2 時間 5 分 遅く提出,,100.00,Yes," + DATE + ",-,\n"
                + "参加者13,提出なし,,100.00,Yes,-,-,\n");
        assertThat(course.column("name")).isEmpty();
        assertThat(course.pending()).containsOnlyKeys("12");
        assertThat(course.rows("moodle.csv")).containsExactly("参加者11,評定のために提出済み,100,100.00,Yes," + DATE + ",-");
        assertThat(run.err()).contains("not in English", "Tick the box");

        handIn(13, "参加者", RIGHT).grade();
        assertThat(course.pending()).as("that worksheet says nothing of a later upload").containsKey("13");
    }

    @Test
    void theRunSaysWhatToDoAboutRowsThatMoodleSkips() throws IOException {
        handIn(11, "Aa", IDLE);
        assertThat(gradeWith(ENGLISH + "Participant 11,Aa,Submitted for grading,,30,Yes,Monday,-,\n").err())
                .contains("enter 0 by hand: Aa (11).", "Upload moodle.csv before moodle-feedback.zip");
    }

    @ParameterizedTest
    @ValueSource(strings = {"R&D", "R&amp;D"})
    void aTeamWithAnAmpersandIsMatched(String team) throws IOException {
        handIn(7, "Ramp;D", RIGHT);
        gradeWith("Identifier,Full name,Status,Group,Grade,Maximum grade\nParticipant 11,Aa,Submitted," + team
                + ",,30\n"
                + "Participant 12,Bb,Submitted," + team + ",,30\n");
        assertThat(course.scores()).containsExactly("11,30", "12,30");
    }

    @Test
    void someoneWhoChangesTeamIsHeldUntilTheDownloadIsGradedAgain() throws IOException {
        String worksheet = "Identifier,Full name,Status,Group,Grade,Maximum grade\n"
                + "Participant 11,Aa,Submitted,Red,,30\n"
                + "Participant 12,Bb,Submitted - 3 hours late,Blue,,30\nParticipant 13,Cc,";
        handIn(1, "Red", solving(1)).handIn("Blue_2_assignsubmission_file/Mine.java", RIGHT);
        gradeWith(worksheet + "Submitted,Red,,30\n");
        course.regrade("--moodle", course.sheet(worksheet + "Submitted - 3 hours late,Blue,,30\n"));
        assertThat(course.pending()).containsOnlyKeys("13");
        course.grade();
        assertThat(course.scores()).containsExactly("11,10", "12,27", "13,27");
        assertThat(course.pending()).isEmpty();
    }

    private Gradings handIn(int id, String name, String code) throws IOException {
        return course.handIn(name + "_" + id + "_assignsubmission_file/Mine.java", code);
    }

    private Invocation gradeWith(String worksheet, Object... options) throws IOException {
        return course.grade(Stream.concat(Stream.of("--moodle", course.sheet(worksheet)), Stream.of(options))
                .toArray());
    }
}
