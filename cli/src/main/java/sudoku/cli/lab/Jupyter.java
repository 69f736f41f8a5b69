package sudoku.cli.lab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import sudoku.cells.notebook.Json;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.Kit;
import sudoku.grader.jvm.CodeLocation;
import sudoku.kernel.help.Documentation;

/**
 * Runs notebooks from top to bottom on the course kernel, with nobody watching.
 *
 * @param environment the conda environment that holds Jupyter and IJava
 * @param scratch a folder to work in
 */
record Jupyter(Path environment, Path scratch) {
    /** Registers the kernel in the scratch folder, where only a Jupyter with that on its path will look. */
    static Jupyter withCourseKernel(Kit kit, Path environment, Path scratch, String... javaOptions)
            throws IOException {
        Json.write(scratch.resolve(KernelSpec.FOLDER).resolve(KernelSpec.FILE),
                KernelSpec.of(kit.home(), CodeLocation.of(KernelSpec.class), KernelSpec.ijavaJarIn(environment),
                        javaOptions));
        // Jupyter's server follows no link out of a kernel's folder.
        FileUtils.copyDirectory(kit.library().resolve("apidocs").toFile(),
                scratch.resolve(KernelSpec.FOLDER).resolve(Documentation.JAVADOC_FOLDER).toFile());
        return new Jupyter(environment, scratch);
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
        if (nbconvert.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor() != 0) {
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
        ProcessBuilder python = new ProcessBuilder(environment.resolve("bin/python").toString());
        python.command().addAll(List.of(arguments));
        python.environment().put("JUPYTER_PATH", scratch.toString());
        return python;
    }
}
