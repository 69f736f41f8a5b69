package sudoku.classroom.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static sudoku.grader.intake.Uploads.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;

class ClassDownloadTest {
    private static final String GOOD = Students.TINY_SOLVER;

    @TempDir
    Path folder;

    @Test
    void eachFolderZipOrFileIsAStudentAndLitterIsNot() throws IOException {
        Uploads.write(folder, "s.1/src/A.java", GOOD, "s2.java", GOOD, "s3.zip", zip("A.java", GOOD),
                "s4.java.txt", GOOD,
                "s5.pdf", "", ".DS_Store", "", "README.md", "");
        assertThat(read(folder)).containsExactly("s.1: 1", "s2: 1", "s3: 1", "s4: 1", "s5: 0");
    }

    @Test
    void anIdLosesTheExtensionOfAnyArchive() throws IOException {
        byte[] tar = Uploads.tar("A.java", GOOD);
        Uploads.write(folder, "s.1.tar.gz", Uploads.gzip(tar), "s2.tgz", Uploads.gzip(tar), "s3.tar", tar, "s4.jar",
                zip("A.java", GOOD), "s5.tar.xz", "", "s6.rar", "");
        assertThat(read(folder)).containsExactly("s.1: 1", "s2: 1", "s3: 1", "s4: 1", "s5: 0", "s6: 0");
    }

    @Test
    void oneFileIsOneStudent() throws IOException {
        Uploads.write(folder, "ada.java", GOOD, "ada_LATE_101_9001_lab.zip", zip("src/Mine.java", GOOD));
        assertThat(read(folder.resolve("ada.java"))).containsExactly("ada: 1");
        assertThat(read(folder.resolve("ada_LATE_101_9001_lab.zip"))).containsExactly("ada (101)late: 1");
    }

    @Test
    void aWrappingFolderIsNotAStudentAndALoneStudentIsNotAWrapper() throws IOException {
        assertThat(readZip("lab/hand-in/s1/A.java", GOOD, "lab/hand-in/s2.java", GOOD, "__MACOSX/lab/._s2.java", ""))
                .containsExactly("s1: 1", "s2: 1");
        assertThat(readZip("s1/src/Mine.java", GOOD, "s1/backup/Mine.java", GOOD)).containsExactly("s1: 1");
    }

    @Test
    void twoNamesThatCannotBeDecodedAreStillTwoStudents() throws IOException, InterruptedException {
        Process shell = new ProcessBuilder("sh", "-c", "mkdir \"$(printf 'a\\350')\" \"$(printf 'a\\351')\"")
                .directory(folder.toFile()).start();
        assumeTrue(shell.waitFor() == 0, "this file system refuses such names");
        assertThat(read(folder)).hasSize(2);
    }

    @Test
    void canvas() throws IOException {
        assertThat(readZip("vanderberg_ann_101_9001_Mine.java", GOOD.replace("{ public", "{ Help help; public"),
                "vanderberg_ann_101_9002_Help-1.java", "class Help { }", "muñozluis_LATE_102_9003_lab_2_3.zip",
                zip("Mine.java", GOOD), "kimmin_103_text.html", "", "by hand.java", GOOD))
                .containsExactly("vanderberg_ann (101): 2", "muñozluis (102)late: 1", "kimmin (103): 0", "by hand: 1");
        assertThat(readZip("LATE_anon_x7Kq_9001_Mine.java", GOOD, "anon_41_9002_Mine.java", GOOD))
                .containsExactly("41: 1", "x7Kqlate: 1");
    }

    @Test
    void aCanvasNameMayHaveDigitsAndADateIsNoIdAndNoAttachment() throws IOException {
        assertThat(readZip("projectgroup1_501_9001_Mine.java", GOOD, "projectgroup2_LATE_503_9003_Mine.java", GOOD,
                "20261234_505_9004_Mine.java", GOOD, "team_7_LATE_507_9005_Mine.java", GOOD))
                .containsExactly("projectgroup1 (501): 1", "projectgroup2 (503)late: 1", "20261234 (505): 1",
                        "team_7 (507)late: 1");
        assertThat(readZip("lab1_2026_12_x.java", GOOD)).containsExactly("lab1_2026_12_x: 1");
        assertThat(readZip("ann_3_1_x.java", GOOD, "bob_3_1_x.java", GOOD))
                .containsExactly("ann_3_1_x: 1", "bob_3_1_x: 1");
    }

    @Test
    void aCanvasNameThatEndsInANumberIsSettledByTheRosterOrFlagged() throws IOException {
        Uploads.write(folder, "team_7_501_9001_Mine.java", GOOD);
        try (ClassDownload with = Downloads.open(folder, "501");
                ClassDownload without = Downloads.open(folder)) {
            assertThat(with.uploads().get(0).student().label()).isEqualTo("team_7 (501)");
            assertThat(Downloads.readFirst(without).doubts()).singleElement()
                    .asString().contains("may be the work of 501");
        }
    }

    @Test
    void moodleInFoldersOrFlatWithTwoStudentsOfOneName() throws IOException {
        assertThat(readZip("Sam Lee_11_assignsubmission_file/Mine.java", GOOD,
                "Sam Lee_12_assignsubmission_file_/a.zip",
                zip("Mine.java", GOOD), "Sam Lee_12_assignsubmission_onlinetext_/onlinetext.html", "",
                "Zoë O_Neil_13_assignsubmission_file_Mine.java", GOOD))
                .containsExactly("Sam Lee (11): 1", "Sam Lee (12): 1", "Zoë O_Neil (13): 1");
    }

    @Test
    void gradescopeWithAGroup() throws IOException {
        assertThat(readZip("export 5/submission_metadata.yml", """
                ---
                submission_71:
                  :submitters:
                  - :name: Student One
                    :sid: '007'
                  - :name: Student Two
                    :sid:
                  :created_at: 2026-12-01 20:58:00.000000000 -08:00
                submission_72:
                  :submitters:
                  - :name: Student Three
                    :sid: 9
                  :created_at: 2026-12-02 05:01:00.123456000 Z
                  :results: !ruby/hash:Whatever {}
                """, "export 5/submission_71/Mine.java", GOOD, "export 5/submission_72/Mine.java", GOOD,
                "export 5/submission_73/Mine.java", GOOD))
                .containsExactly("Student One (007): 1", "Student Two (71-2): 1", "73: 1", "Student Three (9): 1");
    }

    private List<String> readZip(Object... files) throws IOException {
        return read(Files.write(folder.resolve("download.zip"), zip(files)));
    }

    /** Each student, and how many sources they have. */
    private static List<String> read(Path path) {
        try (ClassDownload download = Downloads.open(path)) {
            return download.uploads().stream().map(upload -> upload.student().label() + upload.student().status().word()
                    + ": " + upload.read(Downloads.INTAKE).submission().sources().size()).toList();
        }
    }
}
