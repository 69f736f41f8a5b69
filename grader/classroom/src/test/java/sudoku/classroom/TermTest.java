package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.classroom.Gradings.CANNOT_RUN;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;
import static sudoku.classroom.Gradings.canvasExport;
import static sudoku.classroom.Gradings.solving;
import static sudoku.classroom.Gradings.term;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.classroom.term.TermFiles;
import sudoku.classroom.term.TermGrades;
import sudoku.classroom.term.TermPart;
import sudoku.common.errors.BadInputException;
import sudoku.common.errors.GraderFault;

class TermTest {
    private static final String WORKSHEET = "Identifier,Full name,Email address,Grade,Maximum grade\n";

    private Path folder;
    private Gradings lab;
    private Gradings next;

    @BeforeEach
    void start(@TempDir Path temporary) {
        folder = temporary;
        lab = new Gradings(folder, "lab");
        next = new Gradings(folder, "next");
    }

    @Test
    void percentagesAreWeightedAndThoseFallingBehindAreNamed() throws IOException {
        lab.write("one/aa_1_1_Mine.java", RIGHT, "one/bb_2_2_Mine.java", RIGHT, "one/dd_4_4_Mine.java", solving(1),
                "one/ee_5_5_Mine.java", IDLE).adjust("3,excused,Ill")
                .gradeFrom("one", "--roster", lab.sheet(canvasExport("1,Aa,", "2,Bb,", "3,Cc,", "4,Dd,24", "5,Ee,")));
        next.write("two/aa_1_1_Mine.java", RIGHT, "two/bb_2_2_Mine.java", IDLE, "two/cc_3_3_Mine.java", RIGHT)
                .gradeFrom("two", "--roster", lab.sheet(canvasExport("1,Aa,", "2,Bb,", "3,Cc,", "4,Dd,")));

        TermFiles.write(TermGrades.of(List.of(TermPart.in(lab.out(""), 30, false),
                TermPart.in(next.out(""), 10, false)), 50,
                sentence -> { }), folder.resolve("term"), sentence -> { });

        assertThat(Files.readAllLines(folder.resolve("term/term.csv"))).containsExactly(
                "student,name,email,total,percent_lab,percent_next,final,falling_behind,notes",
                "1,Aa,,100,100,100,yes,,",
                "2,Bb,,75,100,0,yes,fell from 100% to 0% in next,",
                "3,Cc,,100,,100,yes,,lab: excused",
                "4,Dd,,60,80,0,yes,handed in nothing for next,lab: given by hand on the site",
                "5,Ee,,0,0,0,yes,has 0% of what has been marked; handed in nothing for next,"
                        + "next: not in these results");
        assertThat(folder.resolve("term/index.html")).content().contains("href=\"../lab/staff/1.html\"");
        assertThat(folder.resolve("term/term.xlsx")).isNotEmptyFile();
    }

    @Test
    void aHeldScoreIsNotFinalAndHasItsReason() throws IOException {
        lab.handIn("ada.java", CANNOT_RUN).grade();
        assertThat(term(lab)).containsExactly("ada,,,0,0,no,,lab: could not be run: planted");
        lab.regrade("--accept", "ada");
        assertThat(term(lab)).singleElement().asString().startsWith("ada,,,0,0,yes,");
    }

    @Test
    void foldersThatShareNoStudentStopIt() throws IOException {
        lab.write("canvas/ashada_501_1_Mine.java", RIGHT, "mailed/ada.java", RIGHT).gradeFrom("canvas");
        next.gradeFrom("mailed");
        assertThatThrownBy(() -> term(lab, next)).isInstanceOf(BadInputException.class)
                .hasMessageContaining("shares no student");
    }

    @Test
    void aSheetIsComparedByWhatIsInItAndNotByItsTime() throws IOException {
        lab.handIn("s1/Mine.java", IDLE).grade();
        Files.setLastModifiedTime(lab.out("adjustments.csv"), FileTime.from(Instant.now().plusSeconds(60)));
        assertThat(term(lab)).hasSize(1);
        Files.setLastModifiedTime(lab.adjust("s1,5,Effort").out("adjustments.csv"), FileTime.fromMillis(9));
        assertThatThrownBy(() -> term(lab)).hasMessageContaining("adjustments.csv is not as it was");
    }

    @Test
    void anAssignmentThatHasChangedSinceStopsItUnlessThatIsConfirmed() throws IOException {
        lab.handIn("s1/Mine.java", IDLE).grade();
        lab.assign("late: {per-day: 5%}\n");
        assertThatThrownBy(() -> term(lab)).hasMessageContaining("has changed since the last grading");
        assertThat(TermPart.in(lab.out(""), 1, true).scores()).hasSize(1);
    }

    @Test
    void aRunThatWasCutShortStopsIt() throws IOException {
        lab.handIn("s1/Mine.java", IDLE).grade();
        lab.handIn("s1/Mine.java", RIGHT).interrupting(() -> {
            throw new GraderFault("Killed.");
        }, () -> { }).grade();
        assertThatThrownBy(() -> term(lab)).hasMessageContaining("did not finish");
    }

    @Test
    void someoneWhoIsDroppedIsShownSoAndIsNotFallingBehind() throws IOException {
        lab.handIn("s1/Mine.java", RIGHT, "s2/Mine.java", RIGHT).grade();
        next.grade("--drop", "s2");
        Gradings last = new Gradings(folder, "last");
        last.gradeFrom("class/s1/Mine.java");
        last.write("later/s1/Mine.java", RIGHT).gradeFrom("later", "--drop", "Mine");

        assertThat(term(lab, next)).contains("s2,,,100,100,,yes,,next: dropped");
        assertThat(term(lab, next, last)).contains("s2,,,100,100,,,yes,,next: dropped; last: dropped");
    }

    @Test
    void moodlesNumbersChangeWithEachAssignmentSoStudentsAreMatchedByAddress() throws IOException {
        lab.handIn("Sam Lee_11_assignsubmission_file/Mine.java", RIGHT, "Sam Lee_12_assignsubmission_file/Mine.java",
                IDLE).grade("--moodle", lab.sheet(WORKSHEET + "Participant 11,Sam Lee,a@x.invalid,,10\n"
                + "Participant 12,Sam Lee,b@x.invalid,,10\n"));
        next.grade("--moodle", lab.sheet(WORKSHEET + "Participant 11,Sam Lee,b@x.invalid,,10\n"
                + "Participant 12,Sam Lee,A@x.invalid,,10\n"));
        assertThat(String.join("\n", term(lab, next))).contains("a@x.invalid,50,100,0", "b@x.invalid,50,0,100");
    }

    @Test
    void idsOfAnotherSiteAreMatchedByNameAndItStopsWhereItCannotTell() throws IOException {
        lab.handIn("1.java", RIGHT).grade("--roster", lab.sheet("id,name\n1,\"Pupil, Aa\"\n2,\"Pupil, Bb\"\n"));
        next.write("two/2.java", RIGHT).gradeFrom("two", "--roster", lab.sheet("id,name\n2,Aa Pupil\n9,Bb Pupil\n"));
        assertThat(term(lab, next).get(0)).contains("Aa\",,100,100,100");

        next.regrade("--roster", lab.sheet("id,name\n2,Aa Pupil\n9,Aa Pupil\n"));
        assertThatThrownBy(() -> term(lab, next)).hasMessageContaining("Several students could be Aa Pupil (9)");
        next.regrade("--roster", lab.sheet("id,name\n2,Zz Other\n"));
        assertThatThrownBy(() -> term(lab, next)).hasMessageContaining("2 is 'Zz Other'");
    }
}
