package sudoku.cells.shell;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import jdk.jshell.SourceCodeAnalysis;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;

/**
 * An import, a declaration or a statement: as much of a cell as JShell takes at once.
 *
 * @param offset where it starts in its cell, with any comment before it
 * @param finished false for the end of a cell that leaves a bracket or a comment open
 * @param words every name that it mentions
 */
public record Piece(String source, int offset, boolean finished, List<Declared> declared, Set<String> words) {
    /** The pieces of a cell, in the order of the page. */
    public static List<Piece> allOf(String cell, SourceCodeAnalysis analysis) {
        List<Piece> pieces = new ArrayList<>();
        String rest = cell;
        SourceCodeAnalysis.CompletionInfo next = analysis.analyzeCompletion(rest);
        while (next.completeness().isComplete()) {
            pieces.add(of(next.source(), cell.length() - rest.length(), true));
            rest = next.remaining();
            next = analysis.analyzeCompletion(rest);
        }
        if (next.completeness() != SourceCodeAnalysis.Completeness.EMPTY) {
            pieces.add(of(rest, cell.length() - rest.length(), false));
        }
        return pieces;
    }

    /** Where its code starts in its cell. */
    public int start() {
        return offset + JavaText.lengthBeforeCode(source);
    }

    /** Whether it is a class or a method, which runs nothing and so can be entered out of turn. */
    public boolean isMovable() {
        return !declared.isEmpty() && declared.get(0).sort() != Declared.Sort.VARIABLE;
    }

    /** Whether it declares any of these names. */
    public boolean declaresAny(Set<String> names) {
        return declared.stream().map(Declared::name).anyMatch(names::contains);
    }

    boolean mentions(Piece other) {
        return other.declaresAny(words);
    }

    boolean sharesANameWith(Piece other) {
        return !Collections.disjoint(declared, other.declared);
    }

    private static Piece of(String source, int offset, boolean finished) {
        return new Piece(source, offset, finished, Declared.in(source), JavaText.words(JavaText.code(source)));
    }
}
