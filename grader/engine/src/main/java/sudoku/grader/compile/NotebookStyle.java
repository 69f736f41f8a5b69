package sudoku.grader.compile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jdk.jshell.TypeDeclSnippet;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.StyledFile;

/** Makes Java files of a notebook's declarations, for Checkstyle: one for each class, and one for all the rest. */
final class NotebookStyle {
    private final SourceFile notebook;
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> lines = new ArrayList<>();

    private NotebookStyle(SourceFile notebook) {
        this.notebook = notebook;
    }

    static List<StyledFile> filesOf(List<CellSnippet> declarations, SourceFile notebook) {
        List<StyledFile> files = new ArrayList<>();
        NotebookStyle loose = new NotebookStyle(notebook).add("class Notebook {", 0);
        // Several variables can share one snippet's source.
        Set<Integer> seen = new HashSet<>();
        for (CellSnippet each : declarations) {
            if (each.snippet() instanceof TypeDeclSnippet type) {
                files.add(new NotebookStyle(notebook).add(each, "").toFile(type.name()));
            } else if (seen.add(each.offset())) {
                loose.add("", 0).add(each, "    ");
            }
        }
        if (!seen.isEmpty()) {
            files.add(loose.add("}", 0).toFile("Notebook"));
        }
        return files;
    }

    private NotebookStyle add(CellSnippet declaration, String indent) {
        String source = declaration.snippet().source();
        int line = notebook.lineAt(declaration.offset() + source.length() - source.stripLeading().length());
        for (String each : source.strip().split("\n")) {
            add(each.isEmpty() ? "" : indent + each, line++);
        }
        return this;
    }

    private NotebookStyle add(String line, int origin) {
        text.append(line).append('\n');
        lines.add(origin);
        return this;
    }

    private StyledFile toFile(String className) {
        return new StyledFile(className + ".java", text.toString(), notebook.path(), lines);
    }
}
