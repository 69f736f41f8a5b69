package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static sudoku.classroom.Gradings.RIGHT;
import static sudoku.classroom.Gradings.canvasExport;
import static sudoku.classroom.Gradings.solving;
import static sudoku.classroom.Gradings.term;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grader.grade.Points;

/** An export does not say who gave a grade. Where that cannot be told, the score is held. */
class SiteGradesTest {
    private Gradings course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new Gradings(folder);
    }

    @Test
    void theZeroOfAMissingWorkPolicyHoldsLateWorkUntilItIsAccepted() throws IOException {
        course.handIn("aa_LATE_1_11_Mine.java", RIGHT);
        gradeWith("1,Aa,0.00", "2,Bb,0.00");
        assertThat(course.pending()).containsOnlyKeys("1").allSatisfy((id, why) -> assertThat(why)
                .contains("automatic 0 for missing work"));
        assertThat(term(course).get(0)).startsWith("1,Aa,,100,100,no,");
        assertThat(course.column("override")).isEmpty();

        course.regrade("--accept", "1");
        gradeWith("1,Aa,0.00", "2,Bb,0.00", "3,Cc,");
        assertThat(course.postedToCanvas()).containsExactly("1,30");

        gradeWith("1,Aa,0.00", "2,Bb,0.00", "3,Cc,0.00");
        assertThat(course.postedToCanvas()).as("a 0 that comes after ours is another matter").isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"'', 27, 24.3, late or missing work", "'late: {per-day: 3}', 24, 21.6, lateness has cost twice"})
    void ourGradeThatComesBackLowerForLateWorkIsHeld(String policy, String ours, String back, String why)
            throws IOException {
        course.assign(policy).handIn("aa_LATE_1_11_Mine.java", RIGHT, "bb_2_21_Mine.java", RIGHT).adjust("1,-3,Slip")
                .write("out/lateness.csv", "student,extension,late_by\n1,,1 day\n");
        gradeWith("1,Aa,", "2,Bb,");
        assertThat(course.postedToCanvas()).containsExactly("1," + ours, "2,30");

        gradeWith("1,Aa," + back, "2,Bb,20");
        assertThat(course.pending()).containsOnlyKeys("1");
        assertThat(course.pending().get("1")).contains(why);
        assertThat(course.column("override")).as("work that was on time lost nothing").containsOnly(entry("2", "20"));

        course.adjust("1,-3,Slip", "1," + Points.text(Double.parseDouble(back) - Double.parseDouble(ours)) + ",Late");
        gradeWith("1,Aa," + back, "2,Bb,20");
        assertThat(course.pending()).isEmpty();
        assertThat(course.postedToCanvas()).isEmpty();
    }

    @Test
    void workThatIsNotAssignedIsNotMissingAndDoesNotCount() throws IOException {
        course.handIn("aa_1_11_Mine.java", RIGHT, "cc_3_31_Mine.java", RIGHT);
        gradeWith("1,Aa,", "2,Bb,N/A", "3,Cc,N/A");
        assertThat(course.column("status")).containsOnly(entry("2", "not assigned"));
        assertThat(term(course)).contains("2,Bb,,,,yes,,out: not assigned");
        assertThat(course.pending()).containsOnlyKeys("3");
        assertThat(course.postedToCanvas()).containsExactly("1,30");
    }

    @ParameterizedTest
    @ValueSource(strings = {"30.00", "complete"})
    void whatCompleteOrIncompleteMakesOfOurGradeIsNoGradeByHand(String back) throws IOException {
        course.handIn("aa_1_11_Mine.java", solving(1));
        gradeWith("1,Aa,", "2,Bb,");
        gradeWith("1,Aa," + back, "2,Bb,");
        assertThat(course.column("override")).isEmpty();
        assertThat(term(course).get(0)).startsWith("1,Aa,,33.33,33.33,no,");
    }

    @Test
    void fullMarksAmongOtherGradesWereGivenByHand() throws IOException {
        course.handIn("aa_1_11_Mine.java", solving(1), "bb_2_21_Mine.java", solving(2));
        gradeWith("1,Aa,", "2,Bb,");
        gradeWith("1,Aa,30.00", "2,Bb,20.00");
        assertThat(course.column("override")).containsOnly(entry("1", "30"));
    }

    @Test
    void aGradeByHandBelongsToTheUploadThatItWasGivenFor() throws IOException {
        course.handIn("aa_1_11_Mine.java", solving(1));
        gradeWith("1,Aa,15");
        assertThat(course.column("override")).containsOnlyKeys("1");
        course.handIn("aa_1_12_Mine.java", RIGHT).grade();
        assertThat(course.pending().get("1")).contains("before this upload came");
    }

    @Test
    void aColumnThatIsFullOfOtherGradesMayBeTheWrongOne() throws IOException {
        course.handIn("aa_1_11_Mine.java", RIGHT, "bb_2_21_Mine.java", RIGHT, "cc_3_31_Mine.java", RIGHT);
        gradeWith("1,Aa,11", "2,Bb,12", "3,Cc,13");
        assertThat(course.pending()).hasSize(3);
        assertThat(course.column("override")).isEmpty();
    }

    @Test
    void aColumnThatWasChosenIsNeverSwappedForAnother() throws IOException {
        course.handIn("aa_1_11_Mine.java", RIGHT);
        gradeWith("1,Aa,");
        Path other = course.sheet(canvasExport("1,Aa,").replace("Lab (77)", "Quiz (78)"));
        assertThat(course.regrade("--roster", other).err()).contains("assignment called Lab", "--column: Quiz (78).");
    }

    @Test
    void anOldExportDoesNotHideThatAnotherGradeWasWrittenSince() throws IOException {
        course.handIn("aa_1_11_Mine.java", RIGHT);
        gradeWith("1,Aa,");
        course.adjust("1,-5,Slip");
        gradeWith("1,Aa,30");
        assertThat(course.postedToCanvas()).containsExactly("1,25");
        course.adjust();
        gradeWith("1,Aa,30");
        assertThat(course.postedToCanvas()).containsExactly("1,30");
    }

    @Test
    void anOlderExportStopsTheRunSoThatNoGradeByHandIsForgotten() throws IOException {
        course.handIn("aa_1_11_Mine.java", RIGHT, "bb_2_21_Mine.java", RIGHT);
        gradeWith("1,Aa,", "2,Bb,");
        gradeWith("1,Aa,25", "2,Bb,EX");
        assertThat(course.grade("--roster", course.sheet(canvasExport("1,Aa,", "2,Bb,"))).err())
                .contains("This export is an old one", "--confirm");
        assertThat(course.grade("--roster", course.sheet(canvasExport("1,Aa,25", "2,Bb,"))).err())
                .contains("had a grade for these, and it has none: 2.");
        assertThat(course.column("override")).containsOnly(entry("1", "25"), entry("2", "excused"));
    }

    @Test
    void anotherColumnStopsTheRunOnceGradesHaveBeenWritten() throws IOException {
        Path export = course.sheet("Student,ID,Section,Lab (7),Quiz (8)\nPoints Possible,,,30,30\nAa,1,A,,\n");
        course.handIn("aa_1_11_Mine.java", RIGHT).grade("--roster", export, "--column", "Lab");
        assertThat(course.grade("--roster", export, "--column", "Quiz").err()).contains("into 'Quiz'");
    }

    private void gradeWith(String... students) throws IOException {
        assertThat(course.grade("--roster", course.sheet(canvasExport(students))).exitCode()).isZero();
    }
}
