package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.common.Kit;
import sudoku.grader.Students;
import sudoku.grader.loading.Assignments;

class GradeCommandTest {
    private static final Path EXAMPLES = Assignments.named("lab-1994").source().exampleClass().orElseThrow();

    @TempDir
    Path folder;

    @Test
    void theExampleClassGivesTheReportsTable() throws IOException {
        Invocation grade = course("grade", "--out", folder);
        assertThat(grade.exitCode()).isZero();
        assertThat(grade.out()).startsWith("""
                method                                              students  solvable_problems
                --------------------------------------------------  --------  -----------------
                Domains (cells)                                            3  1
                Domains (cells, candidate count check)                     1  1,2,3
                Domains (rows, columns, boxes)                             1  1
                Domains + generate-and-test (rows, columns, boxes)         2  1,2,3
                Generate-and-test + domains (partial) *                    1  1,3
                * As described in 1994""").contains("reconstruction").hasLineCount(8);
        assertThat(folder.resolve("summary.csv")).content()
                .startsWith("method,students,solvable_problems,note\nDomains (cells),3,1,\n")
                .containsPattern("\\(partial\\),1,\"1,3\",.*reconstruction");
        assertThat(Files.readAllLines(folder.resolve("results.csv"))).hasSize(1 + 8 * 3)
                .contains("student-8,problem-2,stuck,36 cells are left.", "student-8,problem-3,solved,");
        assertThat(Files.readAllLines(folder.resolve("grades.csv"))).hasSize(1 + 8)
                .contains("student-4,100,100,CELL_DOMAINS+HIDDEN_SINGLES,"
                        + "naked+hidden-rows+hidden-columns+hidden-boxes,,,,,");
        assertThat(Files.readAllLines(folder.resolve("grades.csv")).stream().skip(1).map(row -> row.split(",", -1)[5]))
                .as("the flags").containsOnly("");
        assertThat(folder.resolve("summary.md")).content()
                .contains("| Domains (cells) | 3 | 1 |", "(partial) \\* | 1 |");
        assertThat(folder.resolve("index.html")).content()
                .contains("href=\"staff/student-8.html\"", "Has no hidden singles");
        assertThat(folder.resolve("feedback/student-8.html")).content()
                .contains("80 of 100", "never in columns", "<svg");
        assertThat(course("grade", "--out", folder, "--language", "ja").out()).startsWith("""
                方法                                   人数  解答可能問題
                -------------------------------------  ----  ------------
                値域付加 (マス)                           3  1
                値域付加 (マス，候補出現回数チェック)     1  1,2,3
                値域付加 (行,列,グループ)                 1  1
                値域付加+生成検査 (行,列,グループ)        2  1,2,3
                生成検査+値域付加(一部) *                 1  1,3
                * 1994年""");
    }

    @Test
    void theManualsSampleGivesThreeGradesAndHoldsOne() throws IOException {
        Path sample = Kit.current().home().resolve("docs/sample");
        Invocation grade = course("grade", sample.resolve("submissions.zip"), "--assignment", "lab-1994", "--roster",
                sample.resolve("export.csv"), "--out", folder);
        assertThat(grade.err()).contains("Four, Student (104), 0: could not be run", "Nothing from (1): Five");
        assertThat(Files.readAllLines(folder.resolve("canvas.csv"))).hasSize(2 + 3)
                .endsWith("\"One, Student\",101,A,10",
                "\"Two, Student\",102,A,6", "\"Three, Student\",103,A,8");
    }

    @Test
    void staffSeeTheHiddenPuzzleAndTheExceptionBehindAFailureAndTheStudentDoesNot() throws IOException {
        Gradings course = new Gradings(folder).write("tiny/assignment.yml", Students.TINY
                + "  - {name: unseen, generate: {size: 4, count: 1}, hidden: true, points: 10}\n")
                .handIn("s1/Mine.java",
                Gradings.RIGHT.replace("if (",
                        "if (board.size() == 4) { throw new Error(\"saw \" + board.toLine()); } if ("));
        course.grade();
        String hidden = course.texts("hidden-puzzles.txt").get(0).split(" ")[0];
        assertThat(course.out("staff/s1.html")).content().containsSubsequence("What happened on the hidden parts",
                "unseen", "saw " + hidden, "<pre>" + hidden + "</pre>");
        assertThat(course.out("feedback/s1.html")).content().doesNotContain(hidden);
        assertThat(course.out("summary.md")).content().endsWith("1 = first, 2 = second, 3 = third, 4 = unseen\n");
    }

    @Test
    @Tag("slow")
    void breakingSubmissionsChangesTheirRowsAndNoOthers() throws IOException {
        copyExamples();
        edit("student-1/CandidateSets.java", "boolean progress", "bool progress");
        edit("student-2/CrossOut.java", "settled > 0", "settled >= 0");
        edit("student-4/Tally.java", "tally[digit] == 1", "tally[digit] == 0");
        edit("student-6/AssumeAndRetract.java", "@Uses({Idea.UNIT_DOMAINS, Idea.SEARCH})", "");
        Invocation grade = course("grade", folder, "--assignment", "lab-1994", "--out", folder.resolve("results"));
        assertThat(grade.exitCode()).isZero();
        assertThat(grade.out().lines().skip(2).limit(8).map(line -> line.replaceAll(" {2,}", "|"))).containsExactly(
                "Domains (cells)|1",
                "Domains (cells)|1|1",
                "Domains (cells, candidate count check)|1|1",
                "Domains (rows, columns, boxes)|1|1",
                "Domains + generate-and-test (rows, columns, boxes)|1|1,2,3",
                "Generate-and-test + domains (partial) *|1|1,3",
                "Search|1|1,2,3",
                "No solver that could be run|1");
    }

    @Test
    void resultsKeptAmongTheSubmissionsAreNotAStudent() throws IOException {
        Files.writeString(folder.resolve("student.txt"), "");
        Files.createDirectories(folder.resolve("results/lab"));
        assertThat(course("grade", folder, "--assignment", "lab-1994", "--out", folder.resolve("results/lab")).err())
                .contains("submissions: 1");
    }

    @Test
    void checkGivesTheScoreAndEachPuzzle() {
        assertThat(course("check", EXAMPLES.resolve("student-8/ScanFirst.java")).out())
                .startsWith("Score: 80 of 100 (The 1994 lab exercise)\nMethod: Generate-and-test + domains (partial).")
                .containsSubsequence("First thing to fix: Misses hidden singles in columns (problem-2)", "[.]",
                        "problem-2  stuck    0 of 20  36 cells are left.");
    }

    @Test
    void checkSaysWhenTheWorkLooksMeantForAnotherAssignment() {
        Path starter = Assignments.named("search").folder().starter();

        assertThat(course("check", starter).err()).contains("add --assignment search");
        assertThat(course("check", starter, "--assignment", "lab-1994").err()).isEmpty();
    }

    @Test
    void startMakesAProjectWithTheStudentsJarAndNeverOverwritesOne() throws IOException {
        assertThat(course("start", "--assignment", "search", folder).exitCode()).isZero();
        try (ZipFile jar = new ZipFile(folder.resolve("lib/sudoku-api.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("sudoku/Board.class", "sudoku/logic/PencilMarks.class")
                    .noneMatch(name -> name.startsWith("sudoku/runtime/"));
        }
        assertThat(folder).isDirectoryContaining("glob:**/pom.xml").isDirectoryContaining("glob:**/README.md");
        assertRefused(course("start", folder), "is not empty");
    }

    @Test
    void badInputGetsOneLineThatNamesTheCause() throws IOException {
        assertRefused(course("grade", folder), "Which assignment");
        assertRefused(course("grade", folder, "--assignment", "lab-1994"), "is empty");
        assertRefused(course("grade", folder.resolve("absent"), "--assignment", "lab-1994"), "absent does not exist");
        assertRefused(course("check", folder.resolve("absent")), "absent does not exist");
        assertRefused(course("grade", "--assignment", "lab-2094"), "lab-1994");
        assertRefused(course("grade", "--due", "tomorrow"), "--due needs a date");
        Path file = Files.writeString(folder.resolve("class.txt"), "");
        assertRefused(course("grade", file, "--assignment", "lab-1994"), "is no download");
        assertRefused(course("grade", "--out", file), "is a file, not a folder");
    }

    private static void assertRefused(Invocation invocation, String cause) {
        assertThat(invocation.exitCode()).isEqualTo(2);
        assertThat(invocation.out()).isEmpty();
        assertThat(invocation.err()).contains(cause).hasLineCount(1);
    }

    private void copyExamples() throws IOException {
        try (Stream<Path> files = Files.walk(EXAMPLES)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(EXAMPLES.relativize(file)));
            }
        }
    }

    private void edit(String file, String from, String to) throws IOException {
        String source = Files.readString(folder.resolve(file));
        assertThat(source).contains(from);
        Files.writeString(folder.resolve(file), source.replace(from, to));
    }
}
