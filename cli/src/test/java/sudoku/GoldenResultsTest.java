package sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.cells.lesson.LessonCopies;
import sudoku.cells.lesson.LessonFile;
import sudoku.cli.Course;
import sudoku.common.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFolder;
import sudoku.grader.intake.OldResults;
import sudoku.grader.loading.Assignments;

/**
 * Holds all that {@code course grade} writes for each assignment, and for one lesson, to stored files. When a change to
 * them is meant, copy {@code target/golden} over {@code src/test/resources/golden}, and read the difference.
 */
class GoldenResultsTest {
    private static final Path GOLDEN = Path.of("src", "test", "resources", "golden");
    private static final Pattern STYLE_OR_SCRIPT = Pattern.compile("(?s)<(style|script)>.*?</\\1>");
    private static final Pattern HASH_OF_SCRIPT = Pattern.compile("'sha256-[^']*'");
    private static final Pattern PROTECTION = Pattern.compile("Student code [^<]*");
    private static final Pattern TIME_IN_LEADERBOARD_FILE = Pattern.compile("[\\d.]+(?=\n)");
    private static final Pattern TIME_ON_PAGE = Pattern.compile("[\\d.]+(?= s of processor"
            + "|</td></tr>\\s*(</tbody>\\s*)?</table>\\s*</div>\\s*<p class=\"faint\">Times)");

    @TempDir
    Path folder;

    /** A student who hands in the model solution with one piece of text replaced. */
    private record Slip(String student, String right, String wrong) { }

    /** A class has the model solution, the starter, and a student for each slip. */
    private record Case(String assignment, Slip... slips) {
        @Override
        public String toString() {
            return assignment;
        }
    }

    /** No slip makes a program slow, so no result depends on the clock. */
    static List<Case> cases() {
        return List.of(
                new Case("lab-1994", new Slip("no-compile", "boolean progress = true", "bool progress = true"),
                        new Slip("unsound", "places.size() == 1", "places.size() >= 1")),
                new Case("propagation", new Slip("no-pairs", "progress |= narrowHiddenPairs(domains, unit);", ""),
                        new Slip("no-braces", "boolean changed = false;", "boolean changed = false; if (changed) ;")),
                new Case("search", new Slip("counts-one", "return search(limit,", "return search(1,")),
                new Case("tournament", new Slip("throws", "void solve(Board board) {",
                        "void solve(Board board) { board.row(10);")),
                new Case("csp"),
                new Case("lab-1993"),
                new Case("lab-1995"),
                new Case("numberlink"),
                new Case("colouring"),
                new Case("lesson-2", new Slip("adds-nothing", "singles.add(cell)", "singles.size()")));
    }

    @Test
    void everyAssignmentOfTheKitHasACase() {
        assertThat(cases()).extracting(Case::assignment).containsAll(Kit.current().assignmentNames());
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("cases")
    void theResultsAreTheStoredOnes(Case graded) throws IOException {
        Path results = Files.createDirectory(folder.resolve("results"));
        Files.writeString(results.resolve("secret.txt"), "golden\n");
        StringWriter err = new StringWriter();
        int exitCode = Course.commandLine().setOut(new PrintWriter(new StringWriter())).setErr(new PrintWriter(err))
                .execute("grade", classOf(graded).toString(), "--assignment", graded.assignment(), "--out",
                        results.toString());
        assertThat(exitCode).as(err.toString()).isZero();

        Path now = Path.of("target", "golden", graded.assignment());
        copyWhatIsCompared(results, now);
        Path stored = GOLDEN.resolve(graded.assignment());
        List<Path> names = reportsIn(now);
        assertThat(names).isEqualTo(reportsIn(stored));
        assertSoftly(softly -> names.forEach(
                name -> softly.assertThat(now.resolve(name)).hasSameTextualContentAs(stored.resolve(name))));
    }

    private Path classOf(Case graded) throws IOException {
        Assignment assignment = Assignments.named(graded.assignment());
        Path students = Files.createDirectory(folder.resolve("class"));
        if (assignment.isLesson()) {
            handInLesson(assignment.lessonFile().orElseThrow(), students);
        } else {
            handInAssignment(assignment.folder(), students);
        }
        for (Slip slip : graded.slips()) {
            Path model = students.resolve("model");
            Path name = filesIn(model).get(0);
            String source = Files.readString(model.resolve(name));
            assertThat(source).contains(slip.right());
            Files.writeString(Files.createDirectory(students.resolve(slip.student())).resolve(name),
                    source.replace(slip.right(), slip.wrong()));
        }
        return students;
    }

    private static void handInLesson(LessonFile lesson, Path students) throws IOException {
        LessonCopies copies = new LessonCopies(lesson);
        copies.answered().write(Files.createDirectory(students.resolve("model")).resolve("lesson.ipynb"));
        copies.forStudents(false).write(students.resolve("starter.ipynb"));
    }

    /** Only the default assignment's example class is graded, since each student costs seconds. */
    private static void handInAssignment(AssignmentFolder assignment, Path students) throws IOException {
        if (assignment.name().equals(Kit.DEFAULT_ASSIGNMENT)) {
            PathUtils.copyDirectory(assignment.exampleClass().orElseThrow(), students);
        }
        PathUtils.copyDirectory(assignment.solution(), students.resolve("model"));
        PathUtils.copyDirectory(assignment.starterSources(), students.resolve("starter"));
        Files.copy(assignment.starter().resolve(assignment.name() + ".ipynb"), students.resolve("notebook.ipynb"));
    }

    private static void copyWhatIsCompared(Path results, Path copy) throws IOException {
        PathUtils.deleteDirectory(Files.createDirectories(copy));
        for (Path name : reportsIn(results)) {
            String text = Files.readString(results.resolve(name));
            Files.createDirectories(copy.resolve(name).getParent());
            Files.writeString(copy.resolve(name), withoutStyleOrScript(withoutWhatVaries(name, text)));
        }
    }

    /** A leaderboard's times differ between runs, and so may whether bubblewrap works. */
    private static String withoutWhatVaries(Path name, String text) {
        boolean ranksByTime = name.endsWith("leaderboard.csv") && !text.contains("total_cost");
        Pattern time = ranksByTime ? TIME_IN_LEADERBOARD_FILE : TIME_ON_PAGE;
        String timeless = time.matcher(text).replaceAll("TIME");
        return PROTECTION.matcher(timeless).replaceAll("PROTECTION");
    }

    /** These are the same whoever is graded, so a change to one would rewrite every stored page. */
    private static String withoutStyleOrScript(String page) {
        String emptied = STYLE_OR_SCRIPT.matcher(page).replaceAll("<$1></$1>");
        return HASH_OF_SCRIPT.matcher(emptied).replaceAll("'HASH'");
    }

    private static List<Path> reportsIn(Path results) throws IOException {
        return filesIn(results).stream()
                .filter(name -> name.startsWith("feedback") || name.getNameCount() == 1)
                .filter(name -> !name.endsWith("grades.xlsx") && !name.endsWith(OldResults.RECORD)).toList();
    }

    private static List<Path> filesIn(Path top) throws IOException {
        try (Stream<Path> files = Files.walk(top)) {
            return files.filter(Files::isRegularFile).map(top::relativize).sorted().toList();
        }
    }
}
