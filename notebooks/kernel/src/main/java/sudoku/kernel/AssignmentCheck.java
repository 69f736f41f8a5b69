package sudoku.kernel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.cells.Declared;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.RealPath;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.sources.Starter;
import sudoku.grader.notebook.NotebookCell;
import sudoku.grader.notebook.NotebookFile;
import sudoku.grader.report.Feedback;
import sudoku.grader.submission.SourceFile;
import sudoku.kernel.shell.CellRun;
import sudoku.kernel.shell.NotebookShell;
import sudoku.kernel.view.View;
import sudoku.kernel.view.Views;

/**
 * The check cell of an assignment's notebook.
 *
 * @param shell that of the notebook which asks
 */
record AssignmentCheck(Assignment assignment, Optional<NotebookShell> shell) {
    /** The last check's compiler, which makes the next much quicker. Its JVM ends with the kernel. */
    private static final AtomicReference<CompilerPool> WARM = new AtomicReference<>();

    /** Checks the file of this name, or the notebook that stands for it. */
    View of(Path named) {
        Optional<Path> own = shell.flatMap(asking -> asking.notebook().file());
        boolean meansItself = own.isPresent()
                && (RealPath.of(named).equals(RealPath.of(own.get())) || isACopyOf(named));
        Path file = meansItself ? own.get() : named;
        // Where Jupyter does not say which notebook is asking, the named one is taken for it.
        Optional<String> warning = Optional.of(file).filter(any -> meansItself || own.isEmpty() && isStarter(named))
                .flatMap(this::unsavedCell).map(cell -> "The saved " + file.getFileName() + " is not what you last ran:"
                        + " cell [" + cell.number() + "] differs. This is the score of the saved file. Save (Ctrl+S or"
                        + " ⌘S), run any cell that you have changed, and check again.");
        return Views.of(feedbackOn(file), warning);
    }

    private Feedback feedbackOn(Path file) {
        CompilerPool compilers = Objects.requireNonNullElseGet(WARM.getAndSet(null), CompilerPool::new);
        boolean kept = false;
        try {
            Feedback feedback = Grader.check(assignment, file, compilers);
            kept = WARM.compareAndSet(null, compilers);
            return feedback;
        } finally {
            // A check that was stopped may have left the compiler in the middle of a job.
            if (!kept) {
                compilers.close();
            }
        }
    }

    private boolean isStarter(Path named) {
        return named.toString().endsWith(".ipynb") && named.getParent() == null
                && Files.isRegularFile(assignment.starter().resolve(named));
    }

    /** Whether this notebook has a solver of its own, or any of the starter's cells beside its check. */
    private boolean isACopyOf(Path named) {
        if (!isStarter(named)) {
            return false;
        }
        List<String> starters = cellsOf(assignment.starter().resolve(named)).stream().map(NotebookCell::source)
                .toList();
        Starter starter = Intake.of(assignment).starter();
        NotebookShell asking = shell.orElseThrow();
        return Stream.concat(asking.notebook().savedCells().stream().map(NotebookCell::source),
                        asking.history().lastRuns().stream().map(CellRun::code))
                .filter(source -> !source.equals(asking.running().code()) && !source.isBlank())
                .anyMatch(source -> starters.contains(source) || starter.seesASolverIn(new SourceFile("", source)));
    }

    /** A scratch cell that declares nothing, and has never been saved, does not matter. */
    private Optional<CellRun> unsavedCell(Path file) {
        List<NotebookCell> saved = cellsOf(file);
        return shell.stream().flatMap(asking -> asking.history().lastRuns().stream()
                        .filter(run -> run != asking.running()))
                .filter(run -> saved.stream().noneMatch(cell -> cell.source().strip().equals(run.code().strip())))
                .filter(run -> !Declared.in(run.code()).isEmpty()
                        || saved.stream().anyMatch(cell -> cell.id().equals(run.id())))
                .findFirst();
    }

    private static List<NotebookCell> cellsOf(Path file) {
        try {
            return NotebookFile.read(file).cells();
        } catch (IOException e) {
            throw new BadInputException("Cannot read the notebook", e);
        }
    }
}
