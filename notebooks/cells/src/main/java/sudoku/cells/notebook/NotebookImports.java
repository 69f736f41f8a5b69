package sudoku.cells.notebook;

import java.io.IOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import org.apache.commons.io.IOUtils;

/** The imports that every notebook starts with, in the kernel and in the grader alike. */
public final class NotebookImports {
    /** The library, the grader and the kernel each list what they offer in a file of this name. */
    private static final String FILE = "sudoku/imports.jsh";

    private NotebookImports() {
    }

    /** The imports, one on each line. */
    public static String text() throws IOException {
        StringBuilder imports = new StringBuilder();
        for (URL file : Collections.list(NotebookImports.class.getClassLoader().getResources(FILE))) {
            imports.append(IOUtils.toString(file, StandardCharsets.UTF_8));
        }
        return imports.toString();
    }
}
