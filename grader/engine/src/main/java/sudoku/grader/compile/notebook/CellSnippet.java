package sudoku.grader.compile.notebook;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Snippet;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;

/**
 * An import, declaration or statement, and where it is in its notebook.
 *
 * @param offset where its source starts in the notebook's text, with any comment before it
 */
record CellSnippet(Snippet snippet, SourceFile.CodeCell cell, int offset) {
    /** In place of a cell, for code that the grader itself enters. */
    static final SourceFile.CodeCell NO_CELL = new SourceFile.CodeCell(0, 0, 0);

    /** The last of the snippets that is wanted. */
    static Optional<CellSnippet> lastOf(List<CellSnippet> snippets, Predicate<CellSnippet> isWanted) {
        List<CellSnippet> wanted = snippets.stream().filter(isWanted).toList();
        return wanted.isEmpty() ? Optional.empty() : Optional.of(wanted.get(wanted.size() - 1));
    }

    boolean isAboveInItsCell(CellSnippet other) {
        return cell.equals(other.cell) && offset < other.offset;
    }

    boolean isStudents() {
        return cell != NO_CELL;
    }

    String source() {
        return snippet.source();
    }

    boolean is(Snippet.Kind kind) {
        return snippet.kind() == kind;
    }

    /** Where its code starts. */
    int start() {
        return offset + JavaText.lengthBeforeCode(source());
    }

    /** The name that it declares; empty for an import or a statement. */
    String name() {
        return snippet instanceof DeclarationSnippet declaration ? declaration.name() : "";
    }

    boolean isDeclaration() {
        return snippet instanceof DeclarationSnippet;
    }
}
