package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static sudoku.classroom.Gradings.CANNOT_RUN;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;
import static sudoku.classroom.Gradings.canvasExport;
import static sudoku.classroom.Gradings.solving;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.common.Kit;
import sudoku.grader.Students;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.loading.Assignments;

/** An instructor gives the wrong file, or forgets an option. The grade is right, or it is held, or the run stops. */
class SlipsTest {
    private static final String MARKED_AND_LATE = "by-hand: [{name: report, points: 20}]\nlate: {per-day: 10%}\n";
    private static final String FOUR = canvasExport("1,Aa,", "2,Bb,", "3,Cc,", "4,Dd,");

    private Gradings course;
    private Path folder;

    @BeforeEach
    void start(@TempDir Path temporary) {
        folder = temporary;
        course = new Gradings(folder);
    }

    @Test
    void aForgottenAssignmentIsTheFoldersOwnEvenIfTheKitHasOneOfThatName() throws IOException {
        Path copy = Gradings.writeAssignment(folder.resolve("mine/lab-1994"), Students.TINY + MARKED_AND_LATE);
        course.handIn("aa_1_11_Mine.java", RIGHT, "bb_LATE_2_21_Mine.java", RIGHT)
                .write("out/marks.csv", "student,report\n1,18\n2,20\n");
        course.run(folder.resolve("class"), "--assignment", copy, "--out", course.out(""));
        List<String> before = course.texts("grades.csv");

        assertThat(course.run("--out", course.out("")).exitCode()).isZero();
        assertThat(course.run("--out", course.out(""), "--assignment", "lab-1994").exitCode()).isZero();
        assertThat(course.run("--out", course.out(""), "--assignment", Kit.current().assignments().resolve("lab-1994"))
                .err()).contains("differs from that", "no longer has 'late'", "the part report", "--confirm");
        PathUtils.deleteDirectory(copy);
        assertThat(course.run("--out", course.out("")).err()).contains("the folder's own copy of it is used");
        assertThat(course.texts("grades.csv")).isEqualTo(before);
        assertThat(course.scores()).containsExactly("1,48", "2,50");
        assertThat(course.pending()).containsOnlyKeys("2");
    }

    @Test
    void anAssignmentMayBeRenamed() throws IOException {
        course.handIn("s1/Mine.java", RIGHT).grade();
        Path renamed = Files.move(folder.resolve("tiny"), folder.resolve("lab-1"));
        assertThat(course.run("--out", course.out(""), "--assignment", renamed).err()).contains("--confirm");
        course.run("--out", course.out(""), "--assignment", renamed, "--confirm");
        assertThat(course.run("--out", course.out("")).err()).startsWith("Grading lab-1 ");
    }

    @Test
    void aRosterOrOneLateFileInAFolderWithNoClassStopsTheRun() throws IOException {
        assertThat(course.run("--roster", course.sheet(FOUR)).err()).contains("has no class yet. Give the download");
        assertThat(course.write("1.java", RIGHT).gradeFrom("1.java", "--roster", course.sheet(FOUR)).err())
                .contains("just one student's work");
        assertThat(course.out("")).doesNotExist();
    }

    @Test
    void anAssignmentThatIsOverwrittenStopsTheRunAndItsEditsAreKept() throws IOException {
        course.assign(MARKED_AND_LATE).handIn("s1/Mine.java", RIGHT).grade();
        Invocation stopped = course.assign("").regrade();
        assertThat(stopped.exitCode()).isEqualTo(2);
        String kept = stopped.err().replaceFirst("(?s).*The version that it used is in (\\S+)\\.\n.*", "$1");
        assertThat(Path.of(kept, "assignment.yml")).content().contains("by-hand", "late");
    }

    @Test
    void aDownloadIntoANewFolderAsksWhichAssignmentAndLeavesNoTrace() throws IOException {
        course.handIn("aa_1_11_Shikaku.java", RIGHT);
        assertThat(course.run(folder.resolve("class")).err()).startsWith("Which assignment");
        assertThat(course.run(folder.resolve("class"), "--out", course.out("")).err()).startsWith("Which assignment");
        assertThat(folder.resolve("results")).doesNotExist();
        assertThat(course.out("")).doesNotExist();

        assertThat(course.run().exitCode()).as("the example class").isZero();
        assertThat(course.run(folder.resolve("class")).err()).startsWith("Which assignment");
    }

    @Test
    void aFirstDownloadForAnotherAssignmentIsHeldSinceMostOfItCannotBeRun() throws IOException {
        writeLab("class", 100, "class Shikaku { }").grade("--roster", course.sheet(FOUR));
        assertThat(course.pending()).hasSize(4).allSatisfy((id, why) -> assertThat(why).contains("--undo"));
        course.regrade("--undo");
        assertThat(course.run(folder.resolve("class"), "--assignment", "lab-1994", "--out", course.out("")).err())
                .contains("Grading lab-1994");
    }

    @Test
    void aLateFileForNoNamedAssignmentIsRefusedOnceThereAreSeveral() throws IOException {
        course.assign("").handIn("s1/Mine.java", RIGHT).write("s2.java", RIGHT);
        course.run(folder.resolve("class"), "--assignment", "lab-1994");
        assertThat(course.run(folder.resolve("s2.java")).err()).contains("Added (1): s2.");
        course.run(folder.resolve("class"), "--assignment", folder.resolve("tiny"));
        assertThat(course.run(folder.resolve("s2.java")).err()).contains("Which assignment", "tiny");
        assertThat(course.run(folder.resolve("s2.java"), "--assignment", "tiny").err()).contains("Added (1): s2.");
    }

    @Test
    void theNextLabsDownloadStopsAndIfItIsConfirmedCanBeUndone() throws IOException {
        writeLab("lab1", 100, solving(2)).gradeFrom("lab1", "--roster", course.sheet(FOUR));
        List<String> first = course.texts("grades.csv", "canvas.csv");

        Invocation stopped = writeLab("lab2", 200, RIGHT).gradeFrom("lab2", "--roster", course.sheet(FOUR));
        assertThat(stopped.exitCode()).isEqualTo(2);
        assertThat(stopped.err()).contains("would change 4 students", "Other code (4): Aa (1); Bb (2); Cc (3); Dd (4)");
        assertThat(course.texts("grades.csv", "canvas.csv")).isEqualTo(first);

        course.gradeFrom("lab2", "--confirm");
        assertThat(course.scores()).contains("1,30");
        assertThat(course.gradeFrom("lab1").exitCode()).as("going back is as large a change").isEqualTo(2);
        assertThat(course.regrade("--undo").err()).contains("Took back", "Other code (4)", "moved from 30 to 20");
        assertThat(course.texts("grades.csv")).containsExactly(first.get(0));
        assertThat(course.out("earlier/1/1/Mine.java")).hasContent(RIGHT);

        course.gradeFrom("lab2", "--confirm");
        course.gradeFrom("lab1", "--confirm");
        assertThat(course.scores()).as("the right download brings it back too").contains("1,20");
    }

    @Test
    void inAClassTooSmallToStopTheWrongDownloadIsHeld() throws IOException {
        course.write("lab1/aa_1_101_Mine.java", solving(2), "lab1/bb_2_102_Mine.java", solving(2),
                "lab2/aa_1_201_Mine.java", IDLE, "lab2/bb_2_202_Mine.java", RIGHT).gradeFrom("lab1");
        course.gradeFrom("lab2");
        assertThat(course.pending())
                .containsOnly(entry("1", "which upload: it earns less than an upload that it replaced"));
        course.gradeFrom("lab1");
        assertThat(course.pending()).containsOnlyKeys("1", "2");
        course.regrade("--undo");
        course.regrade("--undo");
        assertThat(course.scores()).containsExactly("1,20", "2,20");
        assertThat(course.pending()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"4, 2, 0", "5, 3, 2", "6, 3, 0", "2, 2, 0"})
    void theRunStopsForMoreThanHalfOfTheClassAndAtLeastThree(int size, int replaced, int exitCode) throws IOException {
        for (int student = 1; student <= size; student++) {
            course.handIn("s" + student + "/Mine.java", IDLE);
        }
        course.grade();
        for (int student = 1; student <= replaced; student++) {
            course.handIn("s" + student + "/Mine.java", RIGHT);
        }
        assertThat(course.grade().exitCode()).isEqualTo(exitCode);
    }

    @Test
    void nextTermsClassStopsAndLastTermsAdjustmentHoldsTheScore() throws IOException {
        course.write("autumn/aa_1_11_Mine.java", RIGHT, "autumn/bb_2_12_Mine.java", RIGHT,
                "spring/bb_2_912_Mine.java", RIGHT + "// anew", "spring/cc_3_913_Mine.java", RIGHT)
                .adjust("2,-15,Copied").gradeFrom("autumn", "--roster", course.sheet(canvasExport("1,Aa,", "2,Bb,")));
        Path spring = course.sheet(canvasExport("2,Bb,", "3,Cc,"));

        assertThat(course.gradeFrom("spring", "--roster", spring).err())
                .contains("Other code (1): Bb (2).", "Added (1): Cc (3).", "no longer on the roster (1): Aa (1).");
        course.gradeFrom("spring", "--roster", spring, "--confirm");
        assertThat(course.postedToCanvas()).containsExactly("3,30");
        assertThat(course.pending().get("2")).contains("the adjustment of -15 (Copied)", "left out");
        assertThat(course.out("feedback/2.html")).content().doesNotContain("Copied");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anAdjustmentBelongsToTheUploadThatWasShown(boolean isGradedFirst) throws IOException {
        course.handIn("s1/Mine.java", solving(2)).grade();
        course.adjust("s1,10,The test was unfair");
        if (isGradedFirst) {
            course.regrade();
        }
        course.handIn("s1/Mine.java", RIGHT).grade();
        assertThat(course.scores()).containsExactly("s1,30");
        assertThat(course.pending()).containsOnlyKeys("s1");

        assertThat(course.regrade("--accept", "s1").err()).contains("The score of s1 stands, in spite of this");
        assertThat(course.scores()).containsExactly("s1,30");
        assertThat(course.pending()).isEmpty();
        course.adjust("s1,10,A bonus after all").regrade();
        assertThat(course.scores()).containsExactly("s1,40");
    }

    @Test
    void anAdjustmentBelongsToItsMaximumAndAnExcusalToItsUpload() throws IOException {
        course.handIn("s1/Mine.java", IDLE).adjust("s1,10,Effort", "s2,excused,Ill")
                .grade("--roster", course.sheet("id\ns1\ns2\n"));
        course.assign("  - {name: fourth, givens: .234 3412 2143 4321, points: 5}\n").handIn("s2/Mine.java", RIGHT);
        course.grade();
        assertThat(course.pending().get("s1")).contains("when the maximum was 30, not 35");
        assertThat(course.pending().get("s2")).contains("the excusal (Ill) was entered before this upload came");
    }

    @ParameterizedTest
    @ValueSource(strings = {"report (of 20)", "report （of ２０）", "report"})
    void marksStopTheRunIfTheirPartsPointsChange(String heading) throws IOException {
        course.assign(MARKED_AND_LATE).handIn("s1/Mine.java", RIGHT)
                .write("out/marks.csv", "student," + heading + "\ns1,20\n").grade();
        course.assign(MARKED_AND_LATE.replace("20", "40"));
        assertThat(course.regrade("--confirm").err()).contains("given out of 20", "'report (of 40)'");
        course.write("out/marks.csv", "student,report (of 40)\ns1,40\n").regrade();
        assertThat(course.scores()).containsExactly("s1,70");
    }

    @Test
    void aSheetCountsWhateverTheCaseOfItsName() throws IOException {
        course.handIn("s1/Mine.java", IDLE).grade();
        course.write("out/Adjustments.CSV", "student,points,reason\ns1,5,Effort\n").regrade();
        assertThat(course.scores()).containsExactly("s1,5");
    }

    @Test
    void aSheetThatHasGoneStopsTheRun() throws IOException {
        course.handIn("s1/Mine.java", IDLE).adjust("s1,5,Effort").grade();
        Files.move(course.out("adjustments.csv"), course.out("adjustments (1).csv"));
        assertThat(course.regrade().err()).contains("adjustments.csv is gone");
        assertThat(course.scores()).containsExactly("s1,5");
    }

    @Test
    void onlyARunThatIsGivenTheExportWritesAnImport() throws IOException {
        assertThat(writeLab("class", 100, RIGHT).grade().err()).contains("There is no canvas.csv", "as --roster");
        assertThat(course.out("canvas.csv")).doesNotExist();
        course.regrade("--roster", course.sheet(FOUR));
        assertThat(course.postedToCanvas()).hasSize(4);
        assertThat(course.regrade("--roster", course.out("canvas.csv")).err()).contains("for Canvas to import");

        assertThat(course.regrade().err()).contains("There is no canvas.csv", "a fresh export");
        assertThat(course.out("canvas.csv")).doesNotExist();
        assertThat(course.regrade("--roster", course.sheet(FOUR)).err()).contains("had this same export");
        course.write("out/canvas.csv", "saved again by a spreadsheet").regrade();
        assertThat(course.out("canvas.csv")).doesNotExist();
        assertThat(course.out("kept-1-canvas.csv")).exists();
    }

    @Test
    void aReportThatIsSentByItselfIsAddedWithNoFlag() throws IOException {
        course.assign("late: {per-day: 1}").handIn("aa_501_11_Mine.java", solving(2)).adjust("501,1,Effort").grade();
        course.write("501.pdf", "%PDF").gradeFrom("501.pdf");
        assertThat(course.out("files/501/1/501.pdf")).hasContent("%PDF");
        assertThat(course.scores()).containsExactly("501,21");
        assertThat(course.column("flags")).isEmpty();
    }

    @Test
    void aHeldScoreWaitsForAnAdjustmentOrForAcceptWhichLastsForThatUpload() throws IOException {
        Path export = course.sheet(FOUR);
        course.handIn("aa_1_11_Mine.java", CANNOT_RUN, "bb_2_21_Mine.java", CANNOT_RUN, "cc_3_31_Mine.java",
                RIGHT + " // flag BROKEN_RULE").grade("--roster", export, "--accept", "1");
        assertThat(course.postedToCanvas()).as("nothing is accepted before it is shown").containsExactly("3,30");
        assertThat(course.pending()).containsOnlyKeys("1", "2").containsValue("could not be run: planted");
        assertThat(course.unzip("canvas-feedback.zip")).containsOnlyKeys("x_3_31_feedback.java");

        course.adjust("2,25,Runs with JavaFX").regrade("--accept", "1");
        course.grade("--roster", export);
        assertThat(course.postedToCanvas()).containsExactly("1,0", "2,25", "3,30");
        course.handIn("aa_1_12_Mine.java", CANNOT_RUN + " again").grade("--roster", export, "--accept", "1");
        assertThat(course.pending()).containsOnlyKeys("1");
        assertThat(course.regrade("--accept", "9").err()).contains("Cannot accept '9'");
    }

    @Test
    void aBonusSettlesNeitherWhoseWorkItIsNorHowLate() throws IOException {
        course.assign("late: {per-day: 1}").handIn("aa_LATE_1_11_Mine.java", RIGHT, "zz_9_91_Mine.java", RIGHT)
                .grade("--roster", course.sheet(FOUR));
        course.adjust("1,1,Bonus", "9,1,Bonus").regrade();
        assertThat(course.pending()).containsKeys("1", "9");
    }

    @Test
    void aMisnamedLateFileHoldsThoseWhoSeemToHaveHandedInNothing() throws IOException {
        course.handIn("aa_1_11_Mine.java", RIGHT).write("bo.java", RIGHT, "2.java", RIGHT)
                .grade("--roster", course.sheet(canvasExport("1,Aa,", "2,Bb,", "3,Cc,")));
        course.gradeFrom("bo.java");
        assertThat(course.pending()).containsOnlyKeys("2", "3", "bo");
        course.gradeFrom("2.java", "--drop", "bo");
        assertThat(course.pending()).isEmpty();
    }

    @Test
    void aGradescopeExportSaysIfItsAutograderWasMadeFromAnotherFolder() throws IOException {
        course.assign("  - {name: unseen, generate: {size: 4, count: 1}, hidden: true, points: 9}\n").handIn(
                "submission_7/Mine.java", RIGHT, "submission_metadata.yml", "submission_7: {}");
        Assignment tiny = Assignments.read(folder.resolve("tiny"));
        List<String> told = new ArrayList<>();
        String elsewhere = AutograderSecret.from(folder.resolve("elsewhere"), tiny, told::add);
        assertThat(told).singleElement().asString().contains("differ from those of any other folder");
        assertThat(course.grade().err()).contains("No autograder was made from this folder");

        Gradings same = new Gradings(folder, "elsewhere");
        assertThat(same.grade().err()).doesNotContain("autograder");
        assertThat(same.out("secret.txt")).hasContent(elsewhere);
    }

    private Gradings writeLab(String download, int firstSerial, String code) throws IOException {
        List<String> names = List.of("aa_1", "bb_2", "cc_3", "dd_4");
        for (int index = 0; index < names.size(); index++) {
            course.write(download + "/" + names.get(index) + "_" + (firstSerial + index) + "_Mine.java", code);
        }
        return course;
    }
}
