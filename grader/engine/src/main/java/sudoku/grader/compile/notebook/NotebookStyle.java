package sudoku.grader.compile.notebook;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jdk.jshell.Snippet;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.StyledFile;

/** Makes Java files of a notebook's declarations, for Checkstyle: one for each class, and one for all the rest. */
final class NotebookStyle {
    /** In place of the notebook's line, for a line that the student did not write. */
    private static final int ADDED = 0;

    private final SourceFile notebook;
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> originLines = new ArrayList<>();

    private NotebookStyle(SourceFile notebook) {
        this.notebook = notebook;
    }

    static List<StyledFile> filesOf(List<CellSnippet> declarations, SourceFile notebook) {
        List<StyledFile> files = new ArrayList<>();
        NotebookStyle rest = new NotebookStyle(notebook);
        rest.addLine("class Notebook {", ADDED);
        // Several variables can share one snippet's source.
        Set<Integer> offsetsInTheRest = new HashSet<>();
        for (CellSnippet each : declarations) {
            if (each.is(Snippet.Kind.TYPE_DECL)) {
                NotebookStyle own = new NotebookStyle(notebook);
                own.addIndented(each, 0);
                files.add(own.toFile(each.name()));
            } else if (offsetsInTheRest.add(each.offset())) {
                rest.addLine("", ADDED);
                rest.addIndented(each, 4);
            }
        }
        if (!offsetsInTheRest.isEmpty()) {
            rest.addLine("}", ADDED);
            files.add(rest.toFile("Notebook"));
        }
        return files;
    }

    private void addIndented(CellSnippet declaration, int spaces) {
        String source = declaration.source();
        int leadingSpace = source.length() - source.stripLeading().length();
        int origin = notebook.lineAt(declaration.offset() + leadingSpace);
        for (String line : source.strip().split("\n")) {
            addLine(line.isEmpty() ? "" : " ".repeat(spaces) + line, origin);
            origin++;
        }
    }

    private void addLine(String line, int origin) {
        text.append(line).append('\n');
        originLines.add(origin);
    }

    private StyledFile toFile(String className) {
        return new StyledFile(className + ".java", text.toString(), notebook.path(), originLines);
    }
}
