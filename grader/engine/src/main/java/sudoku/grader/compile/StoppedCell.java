package sudoku.grader.compile;

import java.util.regex.Pattern;
import sudoku.grader.cells.Declared;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Contract;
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

    boolean seemsToDeclareASolver(Contract contract) {
        String signs = contract.form() == Contract.Form.MAIN ? "\\bvoid\\s+main\\s*\\("
                : "\\bimplements\\b[^{;]{0,200}\\b%1$s\\b|\\bextends\\s+\\w*%1$s\\s*\\{"
                        .formatted(Pattern.quote(contract.solver().simpleName()));
        return Pattern.compile(signs).matcher(lost).find();
    }

    Caveat asCaveat() {
        return new Caveat(error.cause() == Rejection.Cause.CELL_THROWS ? Caveat.Topic.LIKELY_CAUSE
                : Caveat.Topic.BROKEN_CELL, error.remark());
    }
}
