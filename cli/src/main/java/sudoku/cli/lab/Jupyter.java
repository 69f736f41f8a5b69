package sudoku.cli.lab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import sudoku.cells.notebook.Json;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.cli.setup.Conda;
import sudoku.cli.setup.CondaEnvironment;
import sudoku.cli.setup.Platform;
import sudoku.cli.setup.WorkFolder;
import sudoku.common.Kit;
import sudoku.grader.jvm.Cache;
import sudoku.grader.jvm.CodeLocation;
import sudoku.kernel.help.Documentation;

/**
 * A Jupyter that knows the course kernel. It can run notebooks from top to bottom, with nobody watching.
 *
 * @param environment holds Jupyter and IJava
 * @param scratch a folder to work in, where the kernel is registered. No other Jupyter looks there.
 */
record Jupyter(CondaEnvironment environment, Path scratch) {
    /** The kit's own Jupyter, which is installed first if need be. */
    static Jupyter setUp(Kit kit, PrintWriter err) throws IOException {
        Path setUp = WorkFolder.current().setUp();
        Jupyter jupyter = new Jupyter(ensureEnvironment(err), setUp.resolve("jupyter"));
        // The kernel runs on the environment's JDK, so that a whole class sees the same messages.
        jupyter.registerKernel(kit, jupyter.environment().jdk(),
                "-D" + Cache.PROPERTY + "=" + setUp.resolve("kernel-cache"));
        return jupyter;
    }

    static CondaEnvironment ensureEnvironment(PrintWriter err) {
        return new Conda("JupyterLab comes from conda-forge.", err).jupyter();
    }

    /** Registers a kernel that runs on this JDK, with any further options for it. */
    void registerKernel(Kit kit, Path jdk, String... javaOptions) throws IOException {
        Path folder = scratch.resolve(KernelSpec.FOLDER);
        Path kitJar = CodeLocation.of(KernelSpec.class);
        KernelSpec kernel = KernelSpec.of(jdk, kit.home(), kitJar, environment.ijavaJar(), javaOptions);
        Json.write(folder.resolve(KernelSpec.FILE), kernel);
        // Jupyter's server follows no link out of a kernel's folder.
        FileUtils.copyDirectory(kit.library().resolve("apidocs").toFile(),
                folder.resolve(Documentation.JAVADOC_FOLDER).toFile());
    }

    /**
     * A copy of the notebook with fresh outputs.
     *
     * @throws IOException if a cell ends in an error; the message holds the cell and the error
     */
    NotebookFile run(NotebookFile notebook) throws IOException, InterruptedException {
        NotebookFile result = runPastErrors(notebook);
        // Jupyter's own report of a Java error leaves out the message, so errors are let through and found here.
        for (NotebookCell cell : result.cells()) {
            if (cell.error().isPresent()) {
                throw new IOException("this cell failed:\n" + cell.source() + "\n" + cell.error().get());
            }
        }
        return result;
    }

    /** Runs a notebook, going on to the next cell after an error. */
    NotebookFile runPastErrors(NotebookFile notebook) throws IOException, InterruptedException {
        Path file = Files.createTempFile(scratch, "notebook-", ".ipynb");
        Path log = Files.createTempFile(scratch, "jupyter-", ".log");
        notebook.write(file);
        ProcessBuilder nbconvert = python("-m", "nbconvert", "--to=notebook", "--execute", "--inplace",
                "--allow-errors", "--ExecutePreprocessor.timeout=180", "--ExecutePreprocessor.record_timing=False",
                "--Exporter.preprocessors=nbconvert.preprocessors.CoalesceStreamsPreprocessor", file.toString());
        nbconvert.redirectErrorStream(true).redirectOutput(log.toFile());
        if (nbconvert.start().waitFor() != 0) {
            throw new IOException("Jupyter failed: " + Files.readString(log).strip());
        }
        NotebookFile result = NotebookFile.read(file);
        // The kernel reports its JDK's exact version, which would make the file differ from machine to machine.
        if (result.json().at("/metadata/language_info") instanceof ObjectNode language) {
            language.remove("version");
        }
        Files.delete(file);
        Files.delete(log);
        return result;
    }

    /** A call of the environment's Python that finds the course kernel. */
    ProcessBuilder python(String... arguments) {
        ProcessBuilder python = new ProcessBuilder(environment.program("python").toString());
        python.command().addAll(List.of(arguments));
        Platform.putFirst(scratch, "JUPYTER_PATH", python);
        return python;
    }
}
