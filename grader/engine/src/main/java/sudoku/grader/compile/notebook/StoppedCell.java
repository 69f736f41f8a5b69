package sudoku.grader.compile.notebook;

import java.util.Collection;
import sudoku.cells.code.Declared;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Rejection;

/**
 * A cell that ended at an error, as it would in the kernel.
 *
 * @param offset where in the notebook's text it ended
 * @param lost the code that it therefore lacks
 */
record StoppedCell(int offset, String lost, Rejection error) {
    /** The lost code may not even parse, so this goes by its look. It decides what feedback says, and no points. */
    boolean seemsToDeclare(String name) {
        return Declared.isAnywhereIn(lost, name);
    }

    boolean seemsToDeclareAny(Collection<String> names) {
        return names.stream().anyMatch(this::seemsToDeclare);
    }

    /** Whether the lost code has another version of this declaration. */
    boolean seemsToRedeclare(CellSnippet earlier) {
        return earlier.isDeclaration() && seemsToDeclare(earlier.name());
    }

    Caveat asCaveat() {
        boolean threw = error.cause() == Rejection.Cause.CELL_THROWS;
        return new Caveat(threw ? Caveat.Topic.UNFINISHED_SET_UP : Caveat.Topic.BROKEN_CELL, error.remark());
    }
}
