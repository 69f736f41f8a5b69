package sudoku.grader.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.cells.lesson.LessonCopies;
import sudoku.common.Edition;
import sudoku.common.Kit;
import sudoku.common.files.Bundle;

class WorkspaceTest {
    @TempDir
    Path folder;

    private Path copy;

    @BeforeEach
    void handOutTheFirstEdition() throws IOException {
        copy = folder.resolve("mine/lesson.ipynb");
        assertThat(handOut("first")).hasValue("lesson.ipynb is new.");
    }

    @Test
    void theCopyHasTheCellsButDoesNotGiveAwayTheirOutputs() {
        assertThat(copy).content().contains("first").doesNotContain("spoiler");
    }

    @Test
    void editsSurviveAnotherLab() throws IOException {
        Files.writeString(copy, notebook("my answer"));
        assertThat(handOut("first")).isEmpty();
        assertThat(copy).hasContent(notebook("my answer"));
    }

    @Test
    void editsSurviveANewEditionWhichIsPutBesideThemOnce() throws IOException {
        Files.writeString(copy, notebook("my answer"));
        assertThat(handOut("second").orElseThrow()).contains("lesson-edition-2.ipynb");
        assertThat(handOut("second")).isEmpty();
        assertThat(handOut("third").orElseThrow()).contains("lesson-edition-3.ipynb");
        assertThat(copy).hasContent(notebook("my answer"));
        assertThat(copy.resolveSibling("lesson-edition-2.ipynb")).content().contains("second");
    }

    @Test
    void aCopyThatWasOnlyRunIsBroughtUpToDateAndKeptBeside() throws IOException {
        Files.writeString(copy, notebook("first"));
        assertThat(handOut("second").orElseThrow()).contains("revised", "lesson-earlier-1.ipynb");
        assertThat(copy).content().contains("second");
        assertThat(copy.resolveSibling("lesson-earlier-1.ipynb")).hasContent(notebook("first"));
    }

    @Test
    void aLessonTakesItsPlaceholdersPlaceAndNeverTheOtherWayRound() throws IOException {
        assertThat(handOut(LessonCopies.NOT_RELEASED)).isEmpty();
        assertThat(copy).content().contains("first");

        Files.delete(copy);
        assertThat(handOut(LessonCopies.NOT_RELEASED)).isEmpty();
        assertThat(handOut("second")).hasValue("lesson.ipynb is new.");
        assertThat(copy.getParent().toFile().list()).containsExactlyInAnyOrder("lesson.ipynb", ".handed-out");
    }

    @Test
    void aDamagedCopyIsLeftForTheStudentToRescue() throws IOException {
        Files.writeString(copy, "{\"cells\": [half of my work");
        assertThat(handOut("second")).isPresent();
        assertThat(copy).content().contains("half of my work");
    }

    @Test
    void aDeletedCopyComesBackFresh() throws IOException {
        Files.delete(copy);
        handOut("first");
        assertThat(copy).content().contains("first");
    }

    @Test
    void eachAssignmentComesWithItsHandOutWhoseNotesSurviveToo() throws IOException {
        Kit kit = new Kit(folder.resolve("kit"));
        Path search = kit.assignments().resolve("search");
        new Bundle().add("", Kit.current().assignments().resolve("search")).writeFolder(search);
        Files.writeString(Files.createDirectory(search.resolveSibling("draft")).resolve("assignment.yml"), "format: 1");
        Workspace workspace = new Workspace(copy.getParent());
        Path mine = workspace.folder().resolve("assignments/search");

        assertThat(workspace.handOutAll(kit)).extracting(News::plain).last().asString()
                .startsWith("draft is left out.");
        assertThat(mine.toFile().list()).containsExactlyInAnyOrder("search.ipynb", "README.md");

        Files.writeString(mine.resolve("README.md"), "My notes");
        Files.writeString(search.resolve("README.md"), "A correction");
        workspace.handOutAll(kit);
        assertThat(mine.resolve("README.md")).hasContent("My notes");
        assertThat(mine.resolve("README-edition-2.md")).hasContent("A correction");
        assertThat(workspace.folder().resolve(Workspace.NEWS_PAGE)).content().containsSubsequence("# What is new",
                "](assignments/search/README-edition-2.md)", "](assignments/search/search.ipynb) is new.");
    }

    @Test
    void aLessonsPicturesComeWithIt() throws IOException {
        Kit kit = new Kit(folder.resolve("kit"));
        new Bundle().add(Edition.STUDENT_MARK, "").add("notebooks/figures/a graph.png", "drawn")
                .add("notebooks/unused.png", "").add("notebooks/graphs.ipynb", """
                        {"cells": [{"cell_type": "markdown", "source": "![](figures/a%20graph.png) ![](gone.png)"}]}
                        """).writeFolder(kit.home());

        assertThat(new Workspace(copy.getParent()).handOutAll(kit)).extracting(News::plain)
                .containsExactly("graphs.ipynb is new.");
        assertThat(copy.resolveSibling("figures/a graph.png")).hasContent("drawn");
        assertThat(copy.resolveSibling("unused.png")).doesNotExist();
    }

    private Optional<String> handOut(String source) throws IOException {
        Path lesson = Files.writeString(folder.resolve("lesson.ipynb"), notebook(source));
        return new Workspace(copy.getParent()).handOut(lesson, "lesson.ipynb").map(News::plain);
    }

    private static String notebook(String source) {
        return """
                {"cells": [{"cell_type": "code", "source": "%s", "outputs": [{"text": "spoiler"}]}]}
                """.formatted(source);
    }
}
