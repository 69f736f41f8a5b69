package sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.cli.Course;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.intake.OldResults;
import sudoku.grader.loading.Assignments;

/**
 * Holds all that {@code course grade} writes for each assignment to stored files. When a change to them is meant, copy
 * {@code target/golden} over {@code src/test/resources/golden}, and read the difference.
 */
@Tag("slow")
class GoldenResultsTest {
    private static final Path GOLDEN = Path.of("src", "test", "resources", "golden");

    @TempDir
    Path folder;

    /** A student who hands in the model solution with one piece of text replaced. */
    private record Slip(String student, String right, String wrong) { }

    private record Case(String assignment, Slip... slips) {
        @Override
        public String toString() {
            return assignment;
        }
    }

    static List<Case> cases() {
        return List.of(
                new Case("lab-1994", new Slip("no-compile", "boolean progress = true", "bool progress = true"),
                        new Slip("unsound", "places.size() == 1", "places.size() >= 1")),
                new Case("propagation", new Slip("no-pairs", "progress |= narrowHiddenPairs(domains, unit);", ""),
                        new Slip("no-braces", "boolean changed = false;", "boolean changed = false; if (changed) ;")),
                new Case("search", new Slip("counts-one", "return search(limit,", "return search(1,")),
                new Case("tournament", new Slip("throws", "void solve(Board board) {",
                        "void solve(Board board) { board.row(10);")));
    }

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

        Path now = withoutTimes(results, Path.of("target", "golden", graded.assignment()));
        Path stored = GOLDEN.resolve(graded.assignment());
        List<Path> names = reportsIn(now);
        assertThat(names).isEqualTo(reportsIn(stored));
        assertSoftly(softly -> names.forEach(
                name -> softly.assertThat(now.resolve(name)).hasSameTextualContentAs(stored.resolve(name))));
    }

    private Path classOf(Case graded) throws IOException {
        Assignment assignment = Assignments.named(graded.assignment());
        Path students = Files.createDirectory(folder.resolve("class"));
        if (assignment.source().exampleClass().isPresent()) {
            PathUtils.copyDirectory(assignment.source().exampleClass().orElseThrow(), students);
        }
        PathUtils.copyDirectory(assignment.folder().solution(), students.resolve("model"));
        PathUtils.copyDirectory(assignment.folder().starterSources(), students.resolve("starter"));
        Files.copy(assignment.folder().starter().resolve(assignment.name() + ".ipynb"),
                students.resolve("notebook.ipynb"));
        Path model = filesIn(assignment.folder().solution()).get(0);
        String source = Files.readString(assignment.folder().solution().resolve(model));
        for (Slip slip : graded.slips()) {
            assertThat(source).contains(slip.right());
            Files.writeString(Files.createDirectory(students.resolve(slip.student())).resolve(model),
                    source.replace(slip.right(), slip.wrong()));
        }
        return students;
    }

    /** A copy of the reports, less what differs between runs: a leaderboard's times, and whether bubblewrap works. */
    private static Path withoutTimes(Path results, Path copy) throws IOException {
        PathUtils.deleteDirectory(Files.createDirectories(copy));
        for (Path name : reportsIn(results)) {
            String time = name.endsWith("leaderboard.csv") ? "[\\d.]+(?=\n)"
                    : "[\\d.]+(?= s of processor|</td></tr>\\s*(</tbody>\\s*)?</table>\\s*</div>"
                            + "\\s*<p class=\"faint\">Times)";
            Files.createDirectories(copy.resolve(name).getParent());
            Files.writeString(copy.resolve(name), Files.readString(results.resolve(name)).replaceAll(time, "TIME")
                    .replaceAll("Student code [^<]*", "PROTECTION"));
        }
        return copy;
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
