package sudoku.grader.compile;

import java.util.Optional;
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
    /** Where its code starts. */
    int start() {
        return offset + JavaText.lengthBeforeCode(snippet.source());
    }

    /** The name that it declares, if any. */
    Optional<String> name() {
        return snippet instanceof DeclarationSnippet declaration ? Optional.of(declaration.name()) : Optional.empty();
    }
}
