package sudoku.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.cli.lab.Lesson.Exercise;
import sudoku.common.Kit;
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.loading.Assignments;

/** Runs every notebook on the real kernel. */
@Execution(ExecutionMode.CONCURRENT)
class NotebooksIT {
    /** The one lesson that is run without the slow tests. */
    private static final String QUICK_LESSON = "lesson-2-cell-domains.ipynb";
    private static final Pattern CHECK = Pattern.compile("(?m)^(Lesson\\d|Example)\\.check");

    private Jupyter jupyter;

    /** A cell of code, and the words that its output must hold. */
    private record Expectation(String source, List<String> words) {
        Expectation(String source, String... words) {
            this(source, List.of(words));
        }
    }

    @BeforeEach
    void findJupyter(@TempDir Path scratch) throws IOException {
        jupyter = TestEnvironment.jupyter(scratch);
    }

    static Stream<Lesson> otherLessons() throws IOException {
        return Lesson.all().stream().filter(lesson -> !lesson.name().equals(QUICK_LESSON));
    }

    @Test
    void eachCellShowsWhatIsStoredAndEachCheckFailsAWrongAnswerAndPassesTheRightOne()
            throws IOException, InterruptedException {
        workThrough(Lesson.named(QUICK_LESSON));
    }

    @ParameterizedTest
    @MethodSource("otherLessons")
    @Tag("slow")
    void andSoInEveryOtherLesson(Lesson lesson) throws IOException, InterruptedException {
        workThrough(lesson);
    }

    /** The file has the code of each lesson, with its answers put in, that has changed since that release. */
    @ParameterizedTest
    @ValueSource(strings = {"1.1.0/lesson-3", "1.1.0/lesson-9", "1.1.0/lesson-10", "1.1.0/lesson-11",
        "1.1.0/lesson-12"})
    @Tag("slow")
    void aReleasedLessonStillRunsAndPasses(String name) throws IOException, InterruptedException {
        String code = Files.readString(Path.of("src", "test", "resources", "released-lessons", name + ".txt"));

        assertOutputs(Stream.of(code.split("\n---\n")).map(cell -> CHECK.matcher(cell).find()
                ? new Expectation(cell, "Passed") : new Expectation(cell)).toList());
    }

    @ParameterizedTest
    @MethodSource("sudoku.cli.lab.Idioms#all")
    @Tag("slow")
    void theKernelSeesWhatTheGraderDoes(Idioms idioms) throws IOException, InterruptedException {
        List<NotebookCell> ran = jupyter.runPastErrors(Lesson.notebookOf(idioms.cells())).cells();

        assertThat(Cells.outputOf(ran.get(ran.size() - 1)).lines().filter(line -> line.startsWith(Idioms.MARK)))
                .containsExactlyElementsOf(idioms.expected());
    }

    @Test
    @Tag("slow")
    void aStarterNotebookChecksItself() throws IOException, InterruptedException {
        Path starter = Assignments.named("propagation").folder().starter().resolve("propagation.ipynb");
        Files.copy(starter, jupyter.scratch().resolve(starter.getFileName()));
        assertThat(jupyter.run(NotebookFile.read(starter)).cells()).last().extracting(Cells::outputOf)
                .asString()
                .containsSubsequence("Score: 0 of 55", "Leaves the board as it was", "0 of 11 passed");
    }

    @Test
    @Tag("slow")
    void theShikakuStarterDrawsAnAnswer() throws IOException, InterruptedException {
        Path starter = Assignments.named("lab-1995").folder().starter().resolve("lab-1995.ipynb");
        Files.copy(starter, jupyter.scratch().resolve(starter.getFileName()));

        List<NotebookCell> ran = jupyter.run(NotebookFile.read(starter)).cells();

        assertThat(ran).filteredOn(cell -> cell.source().startsWith("drawShikaku(")).hasSize(2).allSatisfy(cell ->
                assertThat(cell.outputs().get(0).get("data").has("image/svg+xml")).isTrue());
        assertThat(ran).last().extracting(Cells::outputOf).asString().startsWith("Score: 0 of 50");
    }

    @Test
    @Tag("slow")
    void theColouringStarterDrawsAnAnswer() throws IOException, InterruptedException {
        Path starter = Assignments.named("colouring").folder().starter().resolve("colouring.ipynb");
        Files.copy(starter, jupyter.scratch().resolve(starter.getFileName()));

        List<NotebookCell> ran = jupyter.run(NotebookFile.read(starter)).cells();

        assertThat(ran).filteredOn(cell -> cell.source().matches("(?ms).*^tryColouring\\(.*")).hasSize(2)
                .allSatisfy(cell -> assertThat(cell.outputs().get(0).get("data").has("image/svg+xml")).isTrue());
        assertThat(ran).last().extracting(Cells::outputOf).asString().startsWith("Score: 0 of 50");
    }

    @Test
    @Tag("slow")
    void aNotebookCanUseProvidedClassesWithAPackageAndWithout(@TempDir Path lab)
            throws IOException, InterruptedException {
        Skeleton.TESTS.writeTo(lab.resolve("lab"), Kit.current());
        Path provided = Files.createDirectories(lab.resolve("lab/provided/maps")).getParent();
        Files.writeString(provided.resolve("maps/Region.java"), "package maps; public record Region(int id) { }");
        Files.writeString(provided.resolve("Six.java"), "class Six { static int value() { return 6; } }");

        assertOutputs(List.of(
                new Expectation("loadProvided(\"" + lab.resolve("lab") + "\")", "Provided: Constraint, Region, Six."),
                new Expectation("class Less implements Constraint { public boolean allows(int a, int b) {"
                        + " return a < b; } }"),
                new Expectation("new Less().allows(Six.value(), new Region(7).id())", "true")));
    }

    @Test
    @Tag("slow")
    void aCellThatFailsFailsTheRunAndIsQuoted() throws IOException {
        NotebookFile notebook = Lesson.notebookOf(List.of("new Cell(0, 0)"));
        assertThatIOException().isThrownBy(() -> jupyter.run(notebook))
                .withMessageContainingAll("new Cell(0, 0)", "counted from 1");
    }

    /** As a student does who runs all the cells, and then goes back to the exercises. */
    private void workThrough(Lesson lesson) throws IOException, InterruptedException {
        List<NotebookCell> stored = lesson.notebook().cells().stream().filter(NotebookCell::isCode)
                .flatMap(cell -> Collections.nCopies(showsAPicture(cell) ? 2 : 1, cell).stream()).toList();
        List<Expectation> script = new ArrayList<>();
        stored.forEach(cell -> script.add(new Expectation(cell.source())));
        for (Exercise exercise : lesson.exercises()) {
            script.addAll(attemptsAt(exercise));
        }

        List<NotebookCell> ran = assertOutputs(script);

        assertThat(IntStream.range(0, stored.size()).mapToObj(index -> steadyOutput(ran.get(index), stored.get(index))))
                .as("the outputs of %s, which ./course refresh stores", lesson)
                .containsExactlyElementsOf(stored.stream().map(cell -> steadyOutput(cell, cell)).toList());
    }

    /** Times differ from run to run, and with them the widths of a table's columns. */
    private static String steadyOutput(NotebookCell cell, NotebookCell stored) {
        String output = Cells.outputOf(cell);
        return stored.tags().contains("timed") ? output.replaceAll("[-\\d ]+", " ") : output;
    }

    /** One wrong answer, and then the lesson's own. {@link TrialAnswersTest} tries all the others. */
    private static List<Expectation> attemptsAt(Exercise exercise) throws IOException {
        TrialAnswer wrong = TrialAnswer.firstWrongTo(exercise);
        return List.of(new Expectation(wrong.code()), new Expectation(exercise.check(), "Not right yet"),
                new Expectation(exercise.answer()), new Expectation(exercise.check(), "Passed"));
    }

    private List<NotebookCell> assertOutputs(List<Expectation> script) throws IOException, InterruptedException {
        NotebookFile notebook = Lesson.notebookOf(script.stream().map(Expectation::source).toList());
        List<NotebookCell> ran = jupyter.run(notebook).cells();
        assertThat(ran).hasSameSizeAs(script);
        assertSoftly(softly -> {
            for (int i = 0; i < script.size(); i++) {
                for (String words : script.get(i).words()) {
                    softly.assertThat(Cells.outputOf(ran.get(i))).as(script.get(i).source()).contains(words);
                }
            }
        });
        return ran;
    }

    private static boolean showsAPicture(NotebookCell cell) {
        return cell.outputs().stream().anyMatch(output -> output.path("data").has("image/svg+xml"));
    }
}
