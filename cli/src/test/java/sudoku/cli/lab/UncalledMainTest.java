package sudoku.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import sudoku.cells.code.JavaVersion;
import sudoku.cells.notebook.NotebookImports;
import sudoku.grader.loading.Assignments;
import sudoku.kernel.shell.CellError;
import sudoku.kernel.shell.CellRun;
import sudoku.kernel.shell.NotebookShell;
import sudoku.kernel.shell.OwnNotebook;

class UncalledMainTest {
    @Test
    void onlyANotebookWithoutACheckIsToldToCallItsMain() throws IOException, CellError {
        Path starter = Assignments.named("colouring").folder().starter().resolve("colouring.ipynb");

        assertThat(notesOnAMainIn(Optional.empty())).startsWith("Nothing calls main yet.");
        assertThat(notesOnAMainIn(Optional.of(starter))).isEmpty();
    }

    private static String notesOnAMainIn(Optional<Path> notebook) throws IOException, CellError {
        PrintStream err = System.err;
        ByteArrayOutputStream notes = new ByteArrayOutputStream();
        System.setErr(new PrintStream(notes, true, StandardCharsets.UTF_8));
        OwnNotebook own = new OwnNotebook(notebook);
        try (NotebookShell shell = new NotebookShell(UnaryOperator.identity(), own, JavaVersion.USUAL)) {
            shell.start(NotebookImports.text(JavaVersion.USUAL));
            shell.run(new CellRun(1, "a", "void main() { }"), value -> value);
        } finally {
            System.setErr(err);
        }
        return notes.toString(StandardCharsets.UTF_8);
    }
}
