package sudoku.cli.lab;

import java.util.stream.Collectors;
import sudoku.cells.notebook.NotebookCell;

/** What the tests ask of a notebook's cells. */
final class Cells {
    private Cells() {
    }

    /** What the cell showed when it last ran, as plain text. */
    static String outputOf(NotebookCell cell) {
        return cell.outputs().stream()
                .map(output -> output.has("text") ? output.get("text") : output.path("data").path("text/plain"))
                .map(NotebookCell::textOf).collect(Collectors.joining("\n"));
    }
}
