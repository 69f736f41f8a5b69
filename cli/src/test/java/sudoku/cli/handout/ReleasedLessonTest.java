package sudoku.cli.handout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.cells.lesson.LessonFile;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.Bundle;

/** What students get of a lesson: its pictures, and no answer unless the release says so. */
class ReleasedLessonTest {
    private static final String ANSWER = "int twice(int n) {\n    return n + n;\n}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {
        "<details><summary>Answer</summary>\n\nSPOILER\n\n</details>",
        "<DETAILS open class='a'>\n<Summary><b>Show the answer</b></Summary>SPOILER</DETAILS >",
        "<details><summary>Solution 2:</summary>SPOILER</details>",
        "<details><summary>解答</summary>\n\n```java\nint twice(int n) { return 2 * n; } // SPOILER\n```\n</details>",
        "<details><pre>int twice(int n) { return SPOILER; }</pre></details>",
        "<details><summary>Answer</summary><details><summary>Why?</summary>SPOILER</details>SPOILER</details>",
        "<details><summary>Hint</summary>Add.<details><summary>Answer</summary>SPOILER</details></details>",
        "<details><summary>Answer</summary>It ends with `</details>`. SPOILER</details>",
        "<!-- SPOILER\n\n```java\nSPOILER\n``` -->",
        "<!-- SPOILER"})
    void anAnswerGoesAndTheTextAroundItStays(String answer) throws IOException {
        Path lesson = lesson(text("Why is it even?\n\n" + answer));

        assertThat(released(lesson, false)).contains("Why is it even?").doesNotContain("SPOILER", "n + n");
        assertThat(released(lesson, true)).contains("SPOILER", "n + n");
    }

    @ParameterizedTest
    @ValueSource(strings = {
        "<details><summary>Hint 2: <i>adding</i></summary>Add.</details>",
        "Fold text with `<details>`, and hide it with `<!-- this -->` or `<p hidden>`.",
        "```html\n<details><summary>Anything</summary>\n```",
        "Start from\n```java\nint twice(int n) { return todo(); }\n```",
        "<img alt='A hidden single' src='https://example.org/a.png'> Note that twice = double."})
    void whatIsNoAnswerStaysAsItIs(String source) throws IOException {
        byte[] copy = bundleOf(lesson(text(source)), false).files().get("mine.ipynb");

        assertThat(NotebookFile.parse("mine.ipynb", copy).sources()).contains(source);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <details><summary>Respuesta</summary>Es par.</details>                 | under 'Respuesta'
            <details><summary>Hint and answer</summary>Even.</details>             | under 'Hint and answer'
            <details><summary>How many solutions?</summary>Two.</details>          | under 'How many solutions?'
            <details>Even.</details>                                               | folds something away
            <details><summary>Hint</summary><details>Even.</details></details>     | folds something away
            <details><summary>Answer</summary>Even.                                | without its partner
            Even.</details>                                                        | without its partner
            <div style='display: none'>Even.</div>                                 | text that is hidden
            <p hidden>Even.</p>                                                    | text that is hidden
            [//]: # (Even.)                                                        | text that is hidden
            ```{dropdown} Even. ```                                                | text that is hidden
            === BEGIN SOLUTION === Even.                                           | the answer to an exercise
            Ours is int twice(int n) { return n + n; }                             | the answer to an exercise
            <details><summary>Hint</summary>```int twice(int n) { }```</details>   | the answer to an exercise
            <details><summary>Hint 2</summary>```return n+n;```</details>          | the answer to an exercise
            <details><summary>Hint</summary><pre>return n &#43; n;</pre></details> | the answer to an exercise
            End with `return n /* again */ + n;`                                   | the answer to an exercise
            """)
    void aDoubtStopsTheReleaseUntilATagSettlesIt(String source, String words) throws IOException {
        assertThatThrownBy(() -> released(lesson(text(source)), false)).isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("cell 4", words, "tagged answer", "tag it keep");
        assertThat(released(lesson(tagged("keep", text(source))), false)).contains(source);
        assertThat(released(lesson(tagged("answer", text(source))), false)).doesNotContain(source);
        assertThat(released(lesson(text(source)), true)).contains(source);
    }

    @Test
    void soDoesACellThatIsRawOrCollapsedOrHasTheAnswerAsAComment() {
        NotebookCell raw = text("Even.");
        raw.json().put("cell_type", "raw");
        NotebookCell collapsed = NotebookCell.ofCode("boolean even = true;");
        collapsed.json().withObject("/metadata/jupyter").put("source_hidden", true);
        NotebookCell heading = text("## Lösung");
        heading.json().withObject("/metadata").put("jp-MarkdownHeadingCollapsed", true);
        NotebookCell comment = NotebookCell.ofCode(ANSWER.replaceAll("(?m)^", "// "));

        NotebookCell body = NotebookCell.ofCode("// return n + n;");
        for (NotebookCell cell : List.of(raw, collapsed, heading, comment, body, tagged("解答", text("Even.")))) {
            assertThatThrownBy(() -> released(lesson(cell), false)).as(cell.source()).hasMessageContaining("cell 4");
        }
    }

    @Test
    void noAnswerGoesOutInMetadataOrInAnAttachment() throws IOException {
        NotebookCell cell = text("![](<attachment:the task.png>)\n\n<details><summary>Answer</summary>\n\n"
                + "![](attachment:solved.png)\n\n</details>");
        cell.json().withObject("/attachments/the task.png").put("image/png", "QUESTION");
        cell.json().withObject("/attachments/solved.png").put("image/png", "SPOILER");
        cell.json().withObject("/metadata").put("note", "SPOILER");
        Path lesson = lesson(cell);
        NotebookFile notebook = NotebookFile.read(lesson);
        notebook.json().withObject("/metadata/widgets").put("state", "SPOILER");
        notebook.write(lesson);

        assertThat(released(lesson, false)).contains("QUESTION", "language_info").doesNotContain("SPOILER");
    }

    @Test
    void itsPicturesGoWithItButNotThoseOfARemovedAnswer() throws IOException {
        List<String> shown = List.of("a.png", "figures/b c.svg", "figures/d e.JPG", "f&g.png", "図.png", "h.gif");
        for (String name : shown) {
            new Bundle().add(name, name).writeFolder(folder);
        }
        new Bundle().add("solved.png", "").add("answers.pdf", "").add("unused.png", "").writeFolder(folder);
        Path lesson = lesson(text("""
                ![](./a.png "A") ![](figures/b%20c.svg) <IMG width=9 SRC = 'figures/d e.JPG'> <img src=f&amp;g.png>
                ![](図.png?raw=1) ![][h] [ours](answers.pdf) `![](unused.png)`

                [h]: h.gif

                <details><summary>Answer</summary>

                ![](solved.png)

                </details>"""));

        assertThat(bundleOf(lesson, false).files().keySet()).filteredOn(name -> !name.equals("mine.ipynb"))
                .containsExactlyInAnyOrderElementsOf(shown);
        assertThat(bundleOf(lesson, true).files()).containsKey("solved.png");
    }

    @Test
    void aPictureThatCannotGoWithItStopsTheRelease() throws IOException {
        Files.writeString(folder.resolve("a.png"), "mine");
        LessonFile lesson = LessonFile.read(lesson(text("![](a.png)")));

        assertThatThrownBy(() -> StudentEdition.addLesson(lesson, true, new Bundle().add("a.png", "another's")))
                .hasMessageContaining("different pictures called a.png");
        for (String link : List.of("gone.png", "../" + folder.getFileName() + "/a.png", folder + "/a.png")) {
            assertThatThrownBy(() -> released(lesson(text("![](" + link + ")")), true))
                    .hasMessageContaining("shows " + link + ", which students would not get");
        }
    }

    static List<Path> lessonsOfTheKit() {
        return Kit.current().lessons();
    }

    @ParameterizedTest
    @MethodSource("lessonsOfTheKit")
    void theKitsOwnLessonsLeaveNoDoubt(Path lesson) throws IOException {
        assertThat(released(lesson, false)).doesNotContain("<summary>Answer");
    }

    private Path lesson(NotebookCell last) throws IOException {
        List<NotebookCell> cells = new ArrayList<>();
        cells.add(tagged("exercise", NotebookCell.ofCode("int twice(int n) { return todo(); }")));
        cells.add(tagged("answer", NotebookCell.ofCode(ANSWER)));
        cells.add(tagged("check", NotebookCell.ofCode("Example.check(Example.of(\"1\", () -> twice(1)).returns(2))")));
        cells.add(last);
        Path file = folder.resolve("mine.ipynb");
        NotebookFile.of(cells).write(file);
        return file;
    }

    private static NotebookCell text(String source) {
        return NotebookCell.ofText("", source);
    }

    private static NotebookCell tagged(String tag, NotebookCell cell) {
        cell.json().withObject("/metadata").withArray("tags").add(tag);
        return cell;
    }

    private static String released(Path lesson, boolean withAnswers) throws IOException {
        byte[] notebook = bundleOf(lesson, withAnswers).files().get(lesson.getFileName().toString());
        return new String(notebook, StandardCharsets.UTF_8);
    }

    private static Bundle bundleOf(Path lesson, boolean withAnswers) throws IOException {
        Bundle bundle = new Bundle();
        StudentEdition.addLesson(LessonFile.read(lesson), withAnswers, bundle);
        return bundle;
    }
}
