package sudoku.kernel;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.cells.code.Declared;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.RealPath;
import sudoku.grader.facade.NamedAssignment;
import sudoku.kernel.shell.CellRun;
import sudoku.kernel.shell.NotebookShell;
import sudoku.kernel.view.View;
import sudoku.kernel.view.Views;

/**
 * The check cell of an assignment's notebook.
 *
 * @param shell that of the notebook which asks
 */
record AssignmentCheck(NamedAssignment assignment, Optional<NotebookShell> shell) {
    /** Checks the file of this name, or the notebook that stands for it. */
    View of(Path named) {
        Optional<Path> own = shell.flatMap(asking -> asking.notebook().file());
        if (own.isPresent() && (RealPath.of(named).equals(RealPath.of(own.get())) || isACopyOf(named))) {
            return ofTheAskingNotebook(own.get());
        }
        // Where Jupyter does not say which notebook is asking, the starter's is taken for it.
        if (own.isEmpty() && assignment.starterNotebook(named).isPresent()) {
            return ofTheAskingNotebook(named);
        }
        return Views.of(assignment.check(named), Optional.empty());
    }

    private View ofTheAskingNotebook(Path file) {
        Optional<String> warning = unsavedCell(file).map(cell -> "The saved " + file.getFileName()
                + " is not what you last ran: cell [" + cell.number() + "] differs. This is the score of the saved"
                + " file. Save (Ctrl+S or ⌘S), run any cell that you have changed, and check again.");
        return Views.of(assignment.check(file), warning);
    }

    /** Whether the asking notebook has a solver of its own, or any of the starter's cells beside its check. */
    private boolean isACopyOf(Path named) {
        Optional<Path> starter = assignment.starterNotebook(named);
        if (starter.isEmpty()) {
            return false;
        }
        NotebookShell asking = shell.orElseThrow();
        List<String> cells = new ArrayList<>();
        cells.addAll(asking.notebook().savedCells().stream().map(NotebookCell::source).toList());
        cells.addAll(asking.history().lastRuns().stream().map(CellRun::code).toList());
        cells.removeIf(source -> source.isBlank() || source.equals(asking.running().code()));
        List<String> startersCells = cellsOf(starter.get()).stream().map(NotebookCell::source).toList();
        return cells.stream().anyMatch(startersCells::contains) || assignment.seesASolverIn(cells);
    }

    /** A scratch cell that declares nothing, and has never been saved, does not matter. */
    private Optional<CellRun> unsavedCell(Path file) {
        List<NotebookCell> saved = cellsOf(file);
        if (shell.isEmpty()) {
            return Optional.empty();
        }
        for (CellRun run : shell.get().history().lastRuns()) {
            boolean isSaved = saved.stream().anyMatch(cell -> cell.source().strip().equals(run.code().strip()));
            if (run != shell.get().running() && !isSaved) {
                boolean wasSavedBefore = saved.stream().anyMatch(cell -> cell.id().equals(run.id()));
                if (wasSavedBefore || !Declared.in(run.code()).isEmpty()) {
                    return Optional.of(run);
                }
            }
        }
        return Optional.empty();
    }

    private static List<NotebookCell> cellsOf(Path file) {
        try {
            return NotebookFile.read(file).cells();
        } catch (IOException e) {
            throw new BadInputException("Cannot read the notebook", e);
        }
    }
}
