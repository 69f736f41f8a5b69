package sudoku.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
    @TempDir
    Path folder;

    private Path copy;

    @BeforeEach
    void handOutTheFirstEdition() throws IOException {
        copy = folder.resolve("mine/lesson.ipynb");
        assertThat(handOut("first")).isEmpty();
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
    void aCopyThatWasOnlyRunIsBroughtUpToDate() throws IOException {
        Files.writeString(copy, notebook("first"));
        assertThat(handOut("second")).isEmpty();
        assertThat(copy).content().contains("second");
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

    private Optional<String> handOut(String source) throws IOException {
        Path lesson = Files.writeString(folder.resolve("lesson.ipynb"), notebook(source));
        return new Workspace(copy.getParent()).handOut(lesson);
    }

    private static String notebook(String source) {
        return """
                {"cells": [{"cell_type": "code", "source": "%s", "outputs": [{"text": "spoiler"}]}]}
                """.formatted(source);
    }
}
