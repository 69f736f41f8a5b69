package sudoku.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import sudoku.cells.lesson.LessonFile;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cli.handout.LessonRehearsal;
import sudoku.common.Kit;

/** What can be told of the lessons without running them. */
class StoredLessonsTest {
    private static final Pattern LINK = Pattern.compile("]\\(([^)]+)\\)");

    @ParameterizedTest
    @MethodSource("sudoku.cli.lab.Lesson#withExercises")
    void hasThreeExercisesOrMoreEachWithACheck(Lesson lesson) {
        assertThat(lesson.exercises()).hasSizeGreaterThanOrEqualTo(3).allSatisfy(exercise -> {
            assertThat(exercise.check()).containsPattern("(Lesson\\d|Example)\\.check").contains(exercise.name() + "(");
            assertThat(Cells.outputOf(lesson.notebook().cells().get(exercise.cell() + 1)))
                    .startsWith("Not attempted yet");
        });
    }

    @ParameterizedTest
    @MethodSource("sudoku.cli.lab.Lesson#all")
    void isSmallAndHoldsNoScriptOrLocalPath(Lesson lesson) {
        assertThat(lesson.notebook().json().toString()).hasSizeLessThan(400_000)
                .contains("image/svg+xml")
                .doesNotContain("<script", Kit.current().home().toString(), "/home/", "/Users/", "/tmp/");
    }

    @ParameterizedTest
    @MethodSource("sudoku.cli.lab.Lesson#all")
    void linksOnlyToNotebooksThatExist(Lesson lesson) {
        String prose = lesson.notebook().cells().stream().filter(cell -> !cell.isCode()).map(NotebookCell::source)
                .collect(Collectors.joining("\n"));
        List<MatchResult> links = LINK.matcher(prose).results().toList();
        Path folder = Kit.current().home().resolve("notebooks");
        assertThat(links).allSatisfy(link -> assertThat(folder.resolve(link.group(1))).exists());
    }

    @ParameterizedTest
    @MethodSource("sudoku.cli.lab.Lesson#withExercises")
    void namesNoCommandOrSourceThatTheStudentEditionLacks(Lesson lesson) {
        assertThat(String.join("\n", lesson.notebook().sources()))
                .doesNotContainPattern("course (benchmark|grade|test|refresh|rehearse|new)|docs/|src/|read it in");
    }

    @ParameterizedTest
    @MethodSource("sudoku.cli.lab.Lesson#withExercises")
    void hasBeenRehearsedAsItIsNow(Lesson lesson) {
        assertThat(LessonRehearsal.isRecordedIn(LessonFile.read(Kit.current().lesson(lesson.name()))))
                .as("./course refresh rehearses it").isTrue();
    }

    @ParameterizedTest
    @MethodSource("sudoku.cli.lab.Lesson#withExercises")
    void showsAPictureEarly(Lesson lesson) {
        assertThat(picturesIn(lesson.notebook().cells().subList(0, 3))).isNotEmpty();
    }

    /** A browser shows an image only if it is well formed, and of that only the elements that are SVG's. */
    @ParameterizedTest
    @MethodSource("sudoku.cli.lab.Lesson#all")
    void eachPictureIsOneThatABrowserCanShow(Lesson lesson) throws Exception {
        for (String svg : picturesIn(lesson.notebook().cells())) {
            Document picture = DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder()
                    .parse(new InputSource(new StringReader(svg)));

            assertThat(picture.getElementsByTagNameNS(picture.getDocumentElement().getNamespaceURI(), "*").getLength())
                    .isEqualTo(picture.getElementsByTagName("*").getLength());
        }
    }

    private static List<String> picturesIn(List<NotebookCell> cells) {
        return cells.stream().flatMap(cell -> cell.outputs().stream())
                .map(output -> NotebookCell.textOf(output.path("data").path("image/svg+xml")))
                .filter(svg -> !svg.isEmpty()).toList();
    }
}
