package sudoku.grader.workspace;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sudoku.cells.lesson.LessonCopies;
import sudoku.cells.notebook.NotebookFile;

/**
 * What a file says, by which to tell an edited copy from the original. A notebook's outputs are left out, so running
 * it is no edit.
 *
 * @param isKnown false if the file is absent or cannot be read
 * @param parts a notebook's cells, or the whole of any other file
 */
record FileContent(boolean isKnown, List<String> parts) {
    /** It matches no edition, so a copy that cannot be read is left alone like an edited one. */
    private static final FileContent UNKNOWN = new FileContent(false, List.of());

    static FileContent of(String name, byte[] bytes) throws IOException {
        if (isNotebook(name)) {
            return new FileContent(true, NotebookFile.parse(name, bytes).sources());
        }
        // This encoding has a character for each byte, so it suits pictures too.
        return new FileContent(true, List.of(new String(bytes, StandardCharsets.ISO_8859_1)));
    }

    static FileContent read(Path file) {
        try {
            return of(file.toString(), Files.readAllBytes(file));
        } catch (IOException e) {
            return UNKNOWN;
        }
    }

    static boolean isNotebook(String name) {
        return name.endsWith(".ipynb");
    }

    boolean matches(FileContent other) {
        return isKnown && equals(other);
    }

    /** Whether it is the page that stands in for a lesson which has not been released. */
    boolean isPlaceholder() {
        return parts.size() == 1 && parts.get(0).endsWith(LessonCopies.NOT_RELEASED);
    }
}
