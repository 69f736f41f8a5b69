package sudoku.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.grader.Kit;

/** Runs every notebook on the real kernel. */
class NotebooksIT {
    private Jupyter jupyter;

    static List<Path> notebooks() throws IOException {
        return NotebookFile.lessonsOf(Kit.current());
    }

    @BeforeEach
    void findJupyter(@TempDir Path scratch) throws IOException {
        jupyter = TestEnvironment.jupyter(scratch);
    }

    @ParameterizedTest
    @MethodSource("notebooks")
    void runsAsShippedAndShowsWhatIsStoredInIt(Path file) throws IOException, InterruptedException {
        NotebookFile stored = NotebookFile.read(file);
        assertThat(jupyter.run(stored).cells().stream().map(NotebookCell::outputText))
                .as("the outputs of %s, which ./course refresh stores", file.getFileName())
                .containsExactlyElementsOf(stored.cells().stream().map(NotebookCell::outputText).toList());
    }

    @Test
    void aCellThatFailsFailsTheRun() throws IOException {
        NotebookFile notebook = NotebookFile.read(notebooks().get(0));
        notebook.cells().get(1).json().put("source", "new Cell(0, 0)");
        assertThatIOException().isThrownBy(() -> jupyter.run(notebook)).withMessageContaining("counted from 1");
    }
}
