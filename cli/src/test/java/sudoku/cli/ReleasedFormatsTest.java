package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.Students;
import sudoku.grader.intake.OldResults;
import sudoku.grader.intake.Uploads;

/** What an instructor stored with a released version must open whole. Its files here are never to be edited. */
@Tag("slow")
class ReleasedFormatsTest {
    private static final Path STORED = Path.of("src", "test", "resources", "format-1");
    /** A class from Canvas, graded with a roster, a worksheet, a title and --language ja. 104 has a notebook. */
    private static final Path WHOLE_CLASS = Path.of("src", "test", "resources", "class-of-1.0.0.zip");

    /**
     * The folder out/ is a class from Canvas, with marks, a lateness, a late download and a grade by hand. 105 was
     * dropped, and 103 and 107 need JavaFX. The folder moodle-out/ has two teams from Moodle.
     */
    private static final Path CLASSES_OF_1_1 = Path.of("src", "test", "resources", "class-of-1.1.0.zip");
    /** That class from Canvas again, in results format 2, with its grades posted, 107 accepted and 105 dropped. */
    private static final Path CLASS_OF_2_0 = Path.of("src", "test", "resources", "class-of-2.0.0.zip");

    @Test
    void anAssignmentAndItsResultsKeepTheirHiddenPuzzlesAdjustmentsAndScores(@TempDir Path folder) throws IOException {
        PathUtils.copyDirectory(STORED, folder);
        Uploads.write(folder, "class/ada.java", Students.model("lab-1994"));

        Invocation regrade = course("grade", folder.resolve("class"), "--assignment", folder.resolve("tiny"), "--out",
                folder.resolve("out"));

        assertThat(regrade.exitCode()).as(regrade.err()).isZero();
        for (String name : List.of("secret.txt", "adjustments.csv", "hidden-puzzles.txt")) {
            assertThat(folder.resolve("out").resolve(name)).hasSameTextualContentAs(STORED.resolve("out/" + name));
        }
        assertThat(folder.resolve("out/feedback/ada.html")).content().contains("A day late");
    }

    @Test
    void aClassOfVersion100KeepsEveryStudentAndWhatWasPosted(@TempDir Path folder) throws IOException {
        Gradings course = unpacked(WHOLE_CLASS, folder);
        String[] files = {"secret.txt", "adjustments.csv", "hidden-puzzles.txt"};
        List<String> before = course.texts(files);
        List<String> scores = course.scores();

        Invocation regrade = course.regrade();

        assertThat(regrade.out()).as(regrade.err()).startsWith("方法");
        assertThat(course.scores()).as("the notebook's score too").isEqualTo(scores);
        assertThat(String.join("\n", course.rows("grades.csv"))).containsSubsequence("101,27.5,", "One, Student",
                "102,0,", ",late,", "103,0,", "only essay.pdf", "104,", "only the excerpt", "106,0,", ",missing,",
                "999,30,", "not on the roster", "'=by hand,30,");
        assertThat(course.out("sources/104/lab.java")).content().contains("var size = 4;\nint[]", "\n{\nsizes[0]");
        assertThat(course.texts(files)).isEqualTo(before);

        Files.copy(folder.resolve("class/one_101_9001_Mine.java"), folder.resolve("102.java"));
        Path export = course.sheet("Student,ID,Section,Lab 3 (7)\nPoints Possible,,,30\n"
                + "One,101,A,27.5\nTwo,102,A,0\nThree,103,A,\nFour,104,A,\nFive,105,A,\nSix,106,A,\n");
        assertThat(course.gradeFrom("102.java", "--roster", export).err()).as("the class had a worksheet too")
                .contains("on Moodle, and this run would put them into 'Lab 3' on Canvas");
        course.gradeFrom("102.java", "--roster", export, "--confirm");
        assertThat(course.rows("canvas.csv")).as("the 0 on the site is known for the grader's own")
                .contains("Two,102,A,30").noneMatch(row -> row.contains("101"));
        assertThat(course.out("earlier/102/1/score.txt")).hasContent("0 of 30");
        course.grade();
        assertThat(course.scores()).contains("101,27.5", "102,30");
        assertThat(course.rowOf("104")).as("the download has the whole notebook").doesNotContain("excerpt");
    }

    @Test
    void aDamagedManifestIsNamedAndItsAdviceWorks(@TempDir Path folder) throws IOException {
        Gradings course = unpacked(WHOLE_CLASS, folder).write("out/grading.json", "{\"form");
        String advised = "{\"format\": 1, \"assignment\": \"NAME\"}";
        assertThat(course.regrade().err()).contains("grading.json is damaged", advised).hasLineCount(1);
        assertThat(course.write("out/grading.json", advised.replace("NAME", "tiny")).regrade().exitCode()).isZero();
        assertThat(course.scores()).hasSize(8).contains("101,27.5", "'=by hand,30");
    }

    @Test
    void sourcesThatWereChangedOrAreGoneHoldTheScore(@TempDir Path folder) throws IOException {
        Gradings course = unpacked(WHOLE_CLASS, folder).write("out/sources/102/Mine.java", "annotated");
        PathUtils.deleteDirectory(course.out("sources/105"));
        course.regrade();
        assertThat(course.rowOf("102")).contains("which upload: sources/102 has been changed");
        assertThat(course.rowOf("105")).contains("could not be run: The code has been lost.");
    }

    @Test
    void aClassOfVersion110OpensWhole(@TempDir Path folder) throws IOException {
        Gradings course = unpacked(CLASSES_OF_1_1, folder);
        String[] files = {"secret.txt", "hidden-puzzles.txt", "marks.csv", "results.csv", "earlier/102/1/Mine.java",
            "earlier/102/1/score.txt", "earlier/105/1/Mine.java", "files/102/1/report.pdf", "files/102/2/report.pdf",
            "files/104/1/lab.ipynb", "sources/104/lab.java"};
        List<String> before = course.texts(files);
        List<String> scores = course.scores();

        assertThat(course("grade", "--out", course.out("")).err()).contains("--assignment tiny");
        assertThat(course("term", course.out("")).err()).contains("Run ./course grade --out");
        assertThat(course.out(OldResults.RECORD)).doesNotExist();
        Invocation regrade = course.regrade();

        assertThat(regrade.out()).as(regrade.err()).startsWith("方法");
        assertThat(course.scores()).isEqualTo(scores);
        assertThat(regrade.err()).contains("Held, and so not posted (2)", "(102), 25: outdated entry",
                "(107), 1: could");
        assertThat(course.rowOf("108")).endsWith(",45");
        assertThat(course.regrade("--undo").err()).contains("no run that can be taken back");

        // The files come back from the record alone.
        PathUtils.deleteDirectory(course.out("earlier"));
        PathUtils.deleteDirectory(course.out("files"));
        String export = Files.readString(folder.resolve("export.csv")).replace("a,a,A,", "a,a,A,76.00");
        course.write("out/adjustments.csv", "student,points,reason\n103,20,Runs with JavaFX\n101,2,Effort\n")
                .regrade("--roster", course.sheet(export));
        assertThat(course.texts(files)).isEqualTo(before);
        assertThat(course.rows("canvas.csv")).as("the 76 on the site is known for the grader's own")
                .contains("\"One, Student\",101,A,80");
    }

    @Test
    void aMoodleClassOfVersion110KeepsItsTeamsAndItsLateness(@TempDir Path folder) throws IOException {
        unpacked(CLASSES_OF_1_1, folder);
        Path out = folder.resolve("moodle-out");
        String before = Files.readString(out.resolve("grades.csv"));
        course("grade", "--out", out, "--assignment", folder.resolve("tiny"));
        assertThat(out.resolve("grades.csv")).hasContent(before);
        course("grade", folder.resolve("sub"), "--out", out, "--moodle", folder.resolve("worksheet.csv"));
        assertThat(out.resolve("grades.csv")).hasContent(before);
    }

    @Test
    void anOldFolderIsNotOpenedWithAnotherCopyOfItsAssignment(@TempDir Path folder) throws IOException {
        Gradings course = unpacked(CLASSES_OF_1_1, folder).write("tiny/assignment.yml", Students.TINY);
        assertThat(course.regrade().err()).contains("graded out of 50", "has no 'late'", "--confirm");
        assertThat(course.out(OldResults.RECORD)).doesNotExist();
    }

    @Test
    void aClassOfVersion200OpensWhole(@TempDir Path folder) throws IOException {
        Gradings course = unpacked(CLASS_OF_2_0, folder);
        String[] files = {"secret.txt", "hidden-puzzles.txt", "grades.csv", "results.csv", "earlier/102/1/Mine.java",
            "earlier/105/1/score.txt", "files/102/2/report.pdf", "sources/104/lab.java"};
        List<String> before = course.texts(files);
        PathUtils.deleteDirectory(course.out("earlier"));
        PathUtils.deleteDirectory(course.out("files"));

        Invocation regrade = course.regrade("--afresh");

        assertThat(regrade.exitCode()).as(regrade.err()).isZero();
        assertThat(course.texts(files)).isEqualTo(before);
        String export = Files.readString(folder.resolve("export.csv")).replace("a,a,A,", "a,a,A,76.00");
        course.write("out/adjustments.csv", "student,points,reason\n103,20,Runs with JavaFX\n101,2,Effort\n")
                .regrade("--roster", course.sheet(export));
        assertThat(course.rows("canvas.csv")).as("the 76 on the site is known for the grader's own")
                .anyMatch(row -> row.startsWith("\"One, Student\",101,") && row.endsWith(",80"));
    }

    private static Gradings unpacked(Path stored, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(stored.toFile())) {
            for (ZipEntry entry : zip.stream().filter(each -> !each.isDirectory()).toList()) {
                Uploads.write(folder, entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
        return new Gradings(folder);
    }
}
