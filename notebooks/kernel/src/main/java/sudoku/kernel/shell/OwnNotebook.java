package sudoku.kernel.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.files.NotebookFolder;

/** The file of the notebook that this kernel runs. */
public final class OwnNotebook {
    private final Optional<Path> pathAtStart;
    /** Jupyter names the file only when it starts the kernel. A rename keeps the file's key, and so does saving. */
    private final Optional<Object> fileKey;

    /** Takes the file, if Jupyter has named one. */
    public OwnNotebook(Optional<Path> path) {
        pathAtStart = path.map(Path::toAbsolutePath).filter(Files::isRegularFile);
        fileKey = pathAtStart.flatMap(OwnNotebook::keyOf);
    }

    /** The notebook that Jupyter's server has named. Its folder is the kernel's working directory. */
    public static OwnNotebook named(String sessionName) {
        return new OwnNotebook(Optional.ofNullable(sessionName).filter(name -> name.endsWith(".ipynb"))
                .map(name -> Path.of(name).getFileName()));
    }

    /** Where it is now. */
    public Optional<Path> file() {
        return pathAtStart.flatMap(path -> {
            try {
                return NotebookFolder.list(path.getParent()).stream()
                        .filter(file -> fileKey.isPresent() && keyOf(file).equals(fileKey)).findFirst()
                        .or(() -> pathAtStart.filter(Files::exists));
            } catch (IOException folderHasGone) {
                return Optional.empty();
            }
        });
    }

    /** Its cells as they were last saved; none if it cannot be read. */
    public List<NotebookCell> savedCells() {
        try {
            Optional<Path> file = file();
            return file.isPresent() ? NotebookFile.read(file.get()).cells() : List.of();
        } catch (IOException beingWritten) {
            return List.of();
        }
    }

    private static Optional<Object> keyOf(Path file) {
        try {
            return Optional.ofNullable(Files.readAttributes(file, BasicFileAttributes.class).fileKey());
        } catch (IOException hasGone) {
            return Optional.empty();
        }
    }
}
