package sudoku.kernel.shell;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import jdk.jshell.JShell;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.shell.CellShell;
import sudoku.cells.shell.Magic;
import sudoku.cells.shell.Piece;
import sudoku.kernel.engine.CellEngine;
import sudoku.kernel.engine.CellThread;

/** The JShell behind one notebook. */
public final class NotebookShell implements AutoCloseable {
    private static volatile NotebookShell current;

    private final CellEngine engine = new CellEngine();
    private final CellShell shell;
    private final CellHistory history;
    private final OwnNotebook notebook;
    private final UnaryOperator<String> magics;
    private volatile CellRun running = new CellRun(0, "", "");

    /**
     * Starts a shell, which becomes the {@linkplain #current current} one.
     *
     * @param start the imports and functions that every notebook has
     * @param magics gives the Java that carries out a magic
     */
    public NotebookShell(String start, UnaryOperator<String> magics, OwnNotebook notebook) {
        this.magics = magics;
        this.notebook = notebook;
        // Asking for a release doubles the time that each cell takes to compile, and JDK 17 needs no asking.
        String options = Runtime.version().feature() == 17 ? "-g" : "-g --release 17";
        JShell jshell = JShell.builder().executionEngine(engine, Map.of()).compilerOptions(options.split(" ")).build();
        shell = new CellShell(jshell, engine.loaded());
        history = new CellHistory(shell);
        Piece.allOf(start, jshell.sourceCodeAnalysis()).forEach(piece -> jshell.eval(piece.source()));
        current = this;
    }

    /** The shell of this kernel. There is none where the kit's code runs outside a notebook. */
    public static Optional<NotebookShell> current() {
        return Optional.ofNullable(current);
    }

    /**
     * Runs a cell.
     *
     * @param show is given the value of the last line, on the cell's own thread since it may call the student's code
     */
    public <T> Optional<T> run(CellRun cell, Function<Object, T> show) throws CellError {
        running = cell;
        history.noteRun(cell);
        engine.thread().beginCell();
        RunningCell run = runOf(cell);
        Optional<Object> value = run.run();
        if (value.isEmpty()) {
            return Optional.empty();
        }
        CellThread.Ending<T> shown = engine.thread().run(() -> show.apply(value.get()));
        return shown.thrown().isPresent() ? run.endWith(shown) : shown.value();
    }

    /** Whether the caller is code of one of the cells. */
    public boolean isWithinACell() {
        return engine.thread().isCurrent();
    }

    /** Runs code on behalf of the running cell. */
    public Optional<Object> eval(String code) throws CellError {
        return runOf(new CellRun(running.number(), "", code)).run();
    }

    /** Stops the running cell. Any thread may call this. */
    public void stop() {
        engine.thread().stop();
    }

    /** The JShell itself. */
    public JShell jshell() {
        return shell.jshell();
    }

    /** The cell that is running, or that last ran. */
    public CellRun running() {
        return running;
    }

    /** What has been run so far. */
    public CellHistory history() {
        return history;
    }

    /** The file that it belongs to. */
    public OwnNotebook notebook() {
        return notebook;
    }

    /** For what is thrown within the running cell. */
    public CrashReports crashReports() {
        return new CrashReports(shell, engine, history, running);
    }

    /** Ends the shell, after which there is no {@linkplain #current current} one. */
    @Override
    public void close() {
        current = null;
        jshell().close();
    }

    private RunningCell runOf(CellRun cell) {
        String code = NotebookCell.asCode(cell.code());
        String java = code.stripLeading().startsWith("%%") ? magics.apply(code.stripLeading())
                : Magic.replaceIn(code, magic -> magics.apply(code.substring(magic.start(), magic.end())));
        return new RunningCell(shell, engine, new CompileReports(shell, history, notebook, cell), java);
    }
}
