package sudoku.grader.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sudoku.grader.intake.Uploads.zip;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.grader.Students;
import sudoku.grader.grade.Flag;
import sudoku.grader.results.StudentResult;

/** One student's upload, in each of the states in which they come. */
class MendingTest {
    private static final String GOOD = Students.TINY_SOLVER;
    private static final String STALE = "class Mine implements sudoku.Solver { does not compile }";

    @TempDir
    Path folder;

    static Stream<Arguments> messes() throws IOException {
        return Stream.of(
                mess("Looked inside a/b/.", "a/b/Mine.java", GOOD),
                mess("Unpacked inner.zip.", "outer.zip", zip("x/inner.zip", zip("Mine.java", GOOD))),
                mess("macOS", "a.zip", zip("Mine.java", GOOD, "__MACOSX/._Mine.java", "\0\5", ".DS_Store", "")),
                mess("Left out target/Mine.java: build output", "src/main/java/Mine.java", GOOD,
                        "target/Mine.java", STALE,
                        "target/classes/Mine.class", "", ".idea/Mine.java", STALE),
                mess("MineTest.java: a test", "Mine.java", GOOD, "MineTest.java",
                        "import org.junit.Test; class Mine { }"),
                mess("Left out src/module-info.java", "src/Mine.java", GOOD, "src/module-info.java", "module m { }"),
                mess("Took homework 3.java for Mine.java", "homework 3.java", GOOD.replace("class", "public class")),
                mess("Took Mine.java.txt for Mine.java", "Mine.java.txt", GOOD),
                mess("folder of its package, lab/one/", "Mine.java", "package lab.one; " + GOOD),
                mess("byte order mark", "Mine.java", "\uFEFF" + GOOD),
                mess("as UTF-16LE", "Mine.java", ("\uFEFF" + GOOD).getBytes("UTF-16LE")),
                mess("as windows-31j", "Mine.java", ("// 候補の表を作り、候補が一つだけのマスに数字を入れる。\n" + GOOD)
                        .getBytes("Shift_JIS")),
                mess("as windows-1252", "Mine.java", ("// l’idée\r" + GOOD).getBytes("windows-1252")),
                mess("as an unknown encoding", "Mine.java", ("// 探索\n" + GOOD).getBytes("Shift_JIS")),
                mess("no-break", "Mine.java", GOOD.replace(' ', '\u00A0').getBytes("windows-1252")),
                mess("no-break", "Mine.java", GOOD.replace(' ', '\u00A0')),
                mess("Looked inside a.zip/数独を解くプログラムの課題/", "a.zip",
                        Uploads.zipIn(Charset.forName("Shift_JIS"), "数独を解くプログラムの課題\\Mine.java", GOOD)),
                mess("Looked inside a.zip/Müller/", "a.zip",
                        Uploads.zipIn(Charset.forName("windows-1252"), "Müller/Mine.java", GOOD)),
                mess("Looked inside a.zip/M", "a.zip",
                        Uploads.zipIn(Charset.forName("IBM437"), "Müller/Mine.java", GOOD)),
                mess("Left out old/Mine.java: another copy", "Mine.java", GOOD, "old/Mine.java", STALE,
                        "Mine.java~", STALE),
                mess("Left out Mine.java", "Mine.java", STALE, "Mine-1.java", GOOD),
                mess("Left out MineOld.java", "Mine.java", GOOD, "MineOld.java", STALE.replace("Mine", "MineOld")),
                mess("Left out a.zip/b/Mine.java", "a.zip", zip("b/Mine.java", GOOD, "a/Mine.java", GOOD + "\n")),
                mess("Week1.java: the solver does not use it", "Mine.java", GOOD, "Week1.java",
                        "class Week1 { broken }"),
                mess("Unpacked a.jar", "a.jar", zip("Mine.class", "", "src/Mine.java", GOOD)),
                mess("Unpacked a.tar.", "a.tar", Uploads.tar("./lab/Mine.java", GOOD)),
                mess("Unpacked a.tgz", "a.tgz", Uploads.gzip(Uploads.tar("Mine.java", GOOD))),
                mess("Unpacked a.tar-1.gz", "a.tar-1.gz", Uploads.gzip(Uploads.tar("b.zip", zip("Mine.java", GOOD)))),
                mess("earlier grading", "Mine.java", GOOD, "a/b.zip", zip("out/.grader/lock", "",
                        "out/sources/other/Mine.java", STALE)),
                mess("Unpacked a.zip", "a.zip", zip("../../Mine.java", GOOD)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("messes")
    void isMendedWithoutCostAndTheRepairIsListed(String repair, Object[] files) throws IOException {
        StudentResult result = grade(files);
        assertThat(result.grade().score()).as(result.toString()).isEqualTo(30);
        assertThat(String.join("\n", result.repairs())).contains(repair);
        assertThat(result.grade().flags()).isEmpty();
    }

    @Test
    void aCleanUploadNeedsNoRepairAndAHelperIsNoBackup() throws IOException {
        StudentResult result =
                grade("Mine.java", GOOD.replace("{ public", "{ BoardCopy copy; public"), "BoardCopy.java",
                "class BoardCopy { }");
        assertThat(result.repairs()).isEmpty();
        assertThat(result.grade().score()).isEqualTo(30);
    }

    @Test
    void anUnknownEncodingHoldsLostPointsUnlessItIsOnlyThatOfComments() throws IOException {
        String idle = "class Mine implements sudoku.Solver { public void solve(sudoku.Board b) { b.size(); %s\n} }";

        assertThat(grade("Mine.java", idle.formatted("// 探索").getBytes("Shift_JIS")).grade().flags()).isEmpty();
        assertThat(grade("Mine.java", idle.formatted("String s = \"探索\";").getBytes("Shift_JIS")).grade().flags())
                .singleElement().asString().contains("may have cost points", "--encoding");
    }

    @Test
    void aRealTossUpGoesToTheNewestAndIsFlaggedIfThatLosesPoints() throws IOException {
        assertThat(grade("a.zip", zip("one/Mine.java", STALE, "two/Mine.java", GOOD)).grade().flags()).isEmpty();
        assertThat(grade("a.zip", zip("one/Mine.java", GOOD, "two/Mine.java", STALE)).grade().flags())
                .map(Flag::toString).containsExactly("which file: graded a.zip/two/Mine.java, not a.zip/one/Mine.java");
    }

    @Test
    void aProjectsLibrariesCostNothingHoweverLargeTheyAre() throws IOException {
        Object[] classes = IntStream.range(0, 20_001).boxed().flatMap(i -> Stream.of(i + ".class", "")).toArray();
        StudentResult result = grade("Mine.java", GOOD, "lib/api-sources.jar", zip("Mine.java", STALE), "many.jar",
                zip(classes), "target/all.jar", new byte[64_000_001]);
        assertThat(result.grade().score()).isEqualTo(30);
        assertThat(result.grade().flags()).isEmpty();
        assertThat(result.repairs()).isEmpty();
    }

    @Test
    void anArchiveThatIsNotReadIsNamedAndFlaggedBesideWorkThatIsGraded() throws IOException {
        String idle = "class Mine implements sudoku.Solver { public void solve(sudoku.Board b) { b.size(); } }";
        StudentResult result = grade("Mine.java", idle, "final.7z", "7z");
        assertThat(result.grade().ran()).isTrue();
        assertThat(result.repairs()).singleElement().asString().startsWith("final.7z is a kind of archive");
        assertThat(result.grade().flags()).singleElement().asString().startsWith("which file: final.7z");
    }

    static Stream<Arguments> hopeless() throws IOException {
        Object[] many = IntStream.range(0, 20_001).boxed().flatMap(i -> Stream.of("f" + i, "")).toArray();
        Object[] sources = IntStream.range(0, 201).boxed().flatMap(i -> Stream.of("A" + i + ".java", "")).toArray();
        byte[] bomb = zip("inner.zip", new byte[64_000_001]);
        return Stream.of(
                mess("only essay.pdf", "essay.pdf", ""),
                mess("only Mine.class", "Mine.class", ""),
                mess("a.rar is a kind of archive that we do not read", "a.rar", "Rar!"),
                mess("a.zip is an archive with a password", "a.zip", Uploads.withPassword(zip("Mine.java", GOOD))),
                mess("a.zip is damaged, at Mine.java", "a.zip", Uploads.withWrongChecksum(zip("Mine.java", GOOD))),
                mess("a.tar.gz is damaged", "a.tar.gz", Arrays.copyOf(Uploads.gzip(Uploads.tar("A.java", GOOD)), 40)),
                mess("a.tar is damaged", "a.tar", "not really"),
                mess("limit of 128 MB", "a.tgz", Uploads.gzip(new byte[128_000_001])),
                mess("a jar without your sources", "a.jar", zip("Mine.class", "")),
                mess("Nothing was handed in", ".DS_Store", ""),
                mess("a.zip is damaged", "a.zip", "PK not really"),
                mess("notes.ipynb is damaged", "notes.ipynb", "{\"cells\": ["),
                mess("limit of 1 MB", "Mine.java", new byte[1_000_001]),
                mess("200 Java files", "a.zip", zip(sources)),
                mess("more than 20,000 entries", "a.zip", zip(many)),
                mess("limit of 64 MB", "a.zip", bomb),
                mess("128 MB", "a.zip", zip("1.zip", bomb, "2.zip", bomb, "3.zip", bomb, "4.zip", bomb)),
                mess("three archives deep", "a.zip", zip("b.zip", zip("c.zip", zip("d.zip", zip("Mine.java", GOOD))))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("hopeless")
    void whatIsOfNoUseStillGetsARowAReasonAndAFlag(String reason, Object[] files) throws IOException {
        StudentResult result = grade(files);
        assertThat(result.grade().flags()).anyMatch(flag -> flag.text().contains(reason));
        assertThat(result.grade().verdicts()).hasSize(3).allSatisfy(verdict -> {
            assertThat(verdict.outcome()).hasToString("no-solver");
            assertThat(verdict.detail()).contains(reason);
        });
    }

    @Test
    void aLinkToAnotherStudentsWorkIsNotFollowed() throws IOException {
        Uploads.write(folder, "s1/Mine.java", GOOD, "s2/notes.txt", "");
        Files.createSymbolicLink(folder.resolve("s2/Mine.java"), folder.resolve("s1/Mine.java"));
        assertThat(Students.INTAKE.readOne(folder.resolve("s2")).sources()).isEmpty();
    }

    private static Arguments mess(String expected, Object... files) {
        return arguments(expected, files);
    }

    private StudentResult grade(Object... files) throws IOException {
        return Students.graderOf("tiny").resultOf(Students.INTAKE.readOne(Uploads.write(folder, files)));
    }
}
